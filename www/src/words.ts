/** Wording that several screens share. */
import type { PuzzleView } from "knight-spirit";

export const RULES =
  "Jump knights into the empty square until each is on its own side and the centre is empty.";

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** The engine's dates have no time zone, so they are read and written in the same one. */
export function formatDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

export function titleOf({ date, level }: PuzzleView): string {
  if (date) return `Daily, ${formatDate(date, { day: "numeric", month: "short" })}`;
  return level ? `Level ${level}` : "Free play";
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
