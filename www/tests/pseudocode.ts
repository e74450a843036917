/** Runs the learning screen's pseudocode, with rules written apart from the engine's. */
import { afterJump, GOAL } from "./support";

/** From the gap to the knight, as rows down and columns right. */
const steps = (list: string) => list.split(" ").map((step) => step.split(",").map(Number));
const READING_ORDER = steps("-2,-1 -2,1 -1,-2 -1,2 1,-2 1,2 2,-1 2,1");

const differing = (board: string) => [...board].filter((it, at) => it !== GOAL[at]);
const gapOf = (board: string) => board.replaceAll("/", "").indexOf("*");

function neighbours(board: string, order = READING_ORDER) {
  const [row, column] = [Math.floor(gapOf(board) / 5), gapOf(board) % 5];
  return order
    .map(([down, right]) => `${"abcde"[column + right]}${5 - row - down}`)
    .filter((square) => /^[a-e][1-5]$/.test(square))
    .map((square) => afterJump(board, square));
}

function* range(first: number, last: number, step = 1) {
  for (let value = first; value <= last; value += step) yield value;
}

const TO_JAVASCRIPT: [RegExp, string][] = [
  [/#.*/, ""],
  [/^h\(b\) = (.*)/, "const h = (b) => $1;"],
  [
    /^search\(b, g\):/,
    "function search(b, g) { nodes++; path[g] = b; const parent = () => path[g - 1];",
  ],
  [/in (.*) \.\. (.*):/, "in range($1, $2):"],
  [/\[(\d+), (\d+), \d+, \.\.\]/, "range($1, ∞, $2 - $1)"],
  [/for threshold in (.*):/, "for (threshold of $1) {"],
  [/for next in (.*):/, "for (const next of $1) {"],
  [/if (.*): (.*)/, "if ($1) { $2 }"],
  [/ and /, " && "],
  [/∞/, "Infinity"],
];

/** The answer that the program of these lines returns for `start`, and how often it calls `search`. */
export function runPseudocode(lines: string[], start: string): { answer: number; nodes: number } {
  const depths = [...lines.map((line) => line.search(/\S/) / 2), 0];
  const program = lines.map((line, nth) => {
    const translated = TO_JAVASCRIPT.reduce((text, [from, to]) => text.replace(from, to), line);
    return translated + "}".repeat(Math.max(0, depths[nth] - depths[nth + 1]));
  });
  const names = {
    start,
    goal: GOAL,
    none: undefined,
    max: Math.max,
    range,
    neighbours,
    strays: (board: string) => differing(board).filter((it) => it !== "*").length,
    differing_squares: (board: string) => differing(board).length,
    wrong_parity: (length: number) => (length + gapOf(start)) % 2 === 1,
    ORDER_1: steps("-1,-2 -1,2 1,-2 1,2 -2,-1 -2,1 2,-1 2,1"),
    ORDER_2: steps("1,2 -1,2 1,-2 -1,-2 2,1 -2,1 2,-1 -2,-1"),
  };
  const body = `let threshold, best, nodes = 0, path = [];
    const answer = (() => { ${program.join("\n")} })();
    return { answer, nodes };`;
  return new Function(...Object.keys(names), body)(...Object.values(names));
}
