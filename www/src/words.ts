/** Wording that several screens share. */
import type { PuzzleView } from "knight-spirit";

export const RULES =
  "Jump knights into the empty square until each is on its own side and the centre is empty.";

// The page is in English alone, and the first use of `Intl` blocks a slow phone for 50 ms.
export const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function count(amount: number, noun: string): string {
  return `${grouped(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** A date such as `2027-01-31`, in parts to write out. */
export function partsOf(date: string): { year: number; month: string; day: number } {
  const [year = 0, month = 0, day = 0] = date.split("-").map(Number);
  return { year, month: MONTHS[month - 1] ?? "", day };
}

export function titleOf({ date, level }: PuzzleView): string {
  if (!date) return level ? `Level ${level}` : "Free play";
  const { month, day } = partsOf(date);
  return `Daily, ${day} ${month.slice(0, 3)}`;
}

/** How the player stands with a puzzle, for those who can't see its tile. */
export function standing({ par, best, unfinished }: PuzzleView): string {
  const result = best && `${count(best.stars ?? 0, "star")}${best.assisted ? " with help" : ""}`;
  return [`par ${par}`, result ?? "not solved", unfinished && "in progress"]
    .filter(Boolean)
    .join(", ");
}

/** `e5-c4` as its two squares. */
export function ends(move: string): { from: string; to: string } {
  return { from: move.slice(0, 2), to: move.slice(3) };
}
