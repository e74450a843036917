/** What is searched, and how. */
import type { Switches } from "knight-spirit";
import { switchesOf } from "knight-spirit";

/** Every search on the screen has this many nodes, so that all of its counts compare. */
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
  moves: number;
}

export interface Setup {
  position: string;
  options: Options;
}

export const PRESETS = ["misplaced", "article", "second-article"] as const;

/** The articles' programs stop where the contest does. */
export function preset(name: (typeof PRESETS)[number]): Options {
  return { ...switchesOf(name), moves: name === "misplaced" ? NO_LIMIT : CONTEST_LIMIT };
}

export function keyOf({ position, options }: Setup): string {
  return `${position} ${Object.entries(options).sort()}`;
}
