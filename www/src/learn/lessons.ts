/** The lessons, in order. */
import { EXAMPLES, type Options, preset, type Setup } from "./setup";

export const LESSONS = ["noBound", "strays", "tooHigh", "rising", "bug", "own"] as const;
export type Lesson = (typeof LESSONS)[number];

/** A lesson's search of the contest's sample, and the index of the node that its text is about. */
export function openingOf(lesson: Lesson): { setup: Setup; index: number } {
  const textbook = preset("misplaced");
  const openings: Record<Lesson, [Options, number]> = {
    noBound: [preset("deepening"), 0],
    strays: [textbook, 0],
    tooHigh: [{ ...textbook, bound: "doubled" }, 4],
    rising: [textbook, 21],
    bug: [{ ...preset("article"), bound: "uncorrected" }, 67],
    own: [textbook, 0],
  };
  const [options, index] = openings[lesson];
  return { setup: { position: EXAMPLES.sample, options }, index };
}
