/** What the Solver screen says, and why some text is not a puzzle, in English. */
import type { BoardError } from "knight-spirit";
import { formats, type Messages } from "../format";

export type SolverWords = typeof solver;

const { number, counted, list } = formats("en-GB");
const squares = counted("square");
const SYMBOLS = "Write * for an empty square, and # for a missing one.";

export const boardProblems: Messages<BoardError> = {
  character: ({ row, found }) =>
    `Row ${row} has the unknown character “${found}”. Use 1, 0 and *, or b, w and e.`,
  "row-length": ({ row, found, expected }) =>
    `Row ${row} has ${squares(found)}, and should have ${expected}.`,
  "crowded-cell": ({ row }) => `Row ${row} has a cell with more than one character.`,
  misaligned: ({ row }) => `Row ${row} is spaced unevenly. ${SYMBOLS}`,
  "mixed-separators": () =>
    "The rows are separated by a blank line or in several ways. Give one board, with / between rows.",
  "mixed-empties": () => `Empty squares are written in several ways. ${SYMBOLS}`,
  squares: ({ found }) => `There should be 25 squares, not ${found}, or rows with / between them.`,
  oversized: () => "The board is larger than 8×8.",
  "long-text": () => "The text is too long to be one board.",
  "cut-link": () => "The link is cut short: it should end with /to/ and a whole goal.",
  "two-goals": () => "The link has its own goal, and the goal field has another.",
  "no-empty-square": ({ hasZeros }) =>
    `No square is empty, so no knight can move.${hasZeros ? " 0 is a white knight, and * an empty square." : ""}`,
  rows: ({ found, columns }) =>
    `There are ${found} rows of ${columns}, and the standard board has 5 rows of 5.`,
  "missing-square": () => "A square is missing, and the standard board has all 25.",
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
  howToEdit: "Tap a knight to change its colour, or drag it. A tick marks a best move.",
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
  turn: "Turn the board",
  watch: "Watch the search",
  paste: "Paste a position or a link. Any board up to 8×8 will do, with # for a missing square.",
  pasteTurned: "Paste a position, as the game shows it.",
  goalField: "For another goal, paste it here, or type swap.",
  goal: (name: string) => `Goal: ${name}`,
  goals: {
    standard: "standard",
    swap: "swap the colours",
    other: "as pictured",
    none: "none yet",
  },
  needsGoal: "Change the position, or give it a goal below.",
  swap: "Swap the colours",
  classics: "Or start from a classic",
  refusedGoal: "That is not a goal for this board yet.",
  noPuzzle: "That link does not lead to a puzzle of this game.",
  standardOnly: "This screen searches only the standard puzzle. The Solver takes others.",
};
