/** What is searched, and how. */
import { type Switches, switchesOf } from "knight-spirit";

/** Every search on the screen may generate this many nodes, so that the counts are comparable. */
export const BUDGET = 2_000_000;
export const CONTEST_LIMIT = 15;
/** High enough for any bound, even one that is too high. */
export const NO_LIMIT = 255;

export const EXAMPLES = {
  sample: "10110/01*11/10111/01001/00000",
  deep: "00011/01111/111*0/01100/00100",
  deeper: "01100/011*1/00011/10101/01001",
};

export interface Options extends Switches {
  /** The highest threshold. */
  moves: number;
}

export interface Setup {
  position: string;
  options: Options;
}

export const PRESETS = ["deepening", "misplaced", "article", "second-article", "patterns"] as const;

/** The articles' programs stop where the contest does. */
export function preset(name: (typeof PRESETS)[number]): Options {
  return { ...switchesOf(name), moves: name.endsWith("article") ? CONTEST_LIMIT : NO_LIMIT };
}

export function keyOf({ position, options }: Setup): string {
  return `${position} ${Object.entries(options).sort()}`;
}
