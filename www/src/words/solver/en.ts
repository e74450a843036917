/** What the Solver screen says, and why some text is not a puzzle, in English. */
import type { BoardError } from "knight-spirit";
import { formats, type Messages } from "../format";

export type SolverWords = typeof solver;

const { number, counted, list } = formats("en-GB");
const squares = counted("square");

export const boardProblems: Messages<BoardError> = {
  character: ({ row, found }) =>
    `Row ${row} has the unknown character “${found}”. Use 1, 0 and *, or b, w and e.`,
  "row-length": ({ row, found, expected }) =>
    `Row ${row} has ${squares(found)}, and should have ${expected}.`,
  rows: ({ found }) => `There should be 5 rows, not ${found}.`,
  squares: ({ found }) => `There should be 25 squares, not ${found}.`,
  oversized: () => "The board is larger than 8×8.",
  "missing-square": () => "A board with missing squares needs a goal.",
  "empty-squares": ({ found }) => `There should be 1 empty square, not ${found}.`,
  "black-knights": ({ found }) =>
    `${found} black and ${24 - found} white: there should be 12 of each.`,
  "other-squares": () => "The goal has other squares than the start.",
  "other-knights": ({ start, goal }) =>
    `${start[0]} black and ${start[1]} white, but the goal has ${goal[0]} and ${goal[1]}.`,
};

export const solver = {
  worth: (par: number, solutions: number, isExact: boolean) =>
    isExact
      ? `Par ${par}, ${counted("optimal solution")(solutions)}.`
      : `Par ${par}, more than ${number(solutions)} optimal solutions.`,
  isGoal: "This is the goal. Set up a position, or paste one.",
  refused: "That is not a puzzle yet.",
  bestMoves: (best: string[]) => `Best: ${list(best, "disjunction")}.`,
  rank: (rank: number, total: number) => `Solution ${number(rank)} of ${number(total)}.`,
  howToEdit: "Tap a knight to change its colour, or drag it. A green tick marks a best move.",
  matchScreen:
    "Tap a knight to change its colour, or drag it, until the board matches your screen.",
  fillGap: "Now tap the knight that should fill this square.",
  solve: "Solve",
  play: "Play it",
  link: "Link",
  copyLink: "Copy link",
  embed: "Embed",
  copyEmbed: "Copy embed code",
  another: "Another",
  copy: "Copy",
  copyMoves: "Copy the moves",
  edit: "Edit",
  upright: "Upright solver",
  watch: "Watch the search",
  paste: "Paste a position or a link. Any board up to 8×8 will do, with # for a missing square.",
  pasteTurned: "Paste a position, as the game shows it.",
  goal: "For another goal, paste it here, or type swap.",
};
