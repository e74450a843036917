/** The search as pseudocode. The switches change its text, and the current node's line is lit. */
import type { Bound, TraceNode, Verdict } from "knight-spirit";
import type { ComponentChild, JSX } from "preact";
import { NO_LIMIT, type Options } from "./setup";
import { words } from "./words";

/** The text, and the step of the search at which it is lit. */
type Line = [text: string, litAt?: Verdict | "new-threshold"];

const BOUNDS: Record<Bound, string> = {
  none: "0",
  strays: "strays(b)",
  patterns: "pattern_database(b)",
  squares: "max(0, differing_squares(b) - 1)",
  uncorrected: "differing_squares(b)",
  doubled: "2 * strays(b)",
};
const ORDERS = { reading: "", "first-article": ", ORDER_1", "second-article": ", ORDER_2" };
const KEYWORD = /\b(for|in|if|and|return|continue)\b/;

function linesOf({ bound, strategy, moves, order, ...flags }: Options, isSolved: boolean): Line[] {
  const h = `h(b) = ${BOUNDS[bound]}`;
  const cut = `${flags.boundsStart ? "" : "g > 0 and "}g + h(b) > threshold`;
  // A line that is switched off stays as a comment, so the others keep their places.
  const parity = `  ${flags.parity ? "" : "# "}if wrong_parity(threshold):`;
  const children: Line[] = [
    [`  for next in neighbours(b${ORDERS[order]}):`, "expanded"],
    [`    ${flags.neverBack ? "" : "# "}if next == parent(b): continue`],
  ];
  const isLimited = moves !== NO_LIMIT;
  if (strategy === "ida-star") {
    const first = flags.boundsStart ? "h(start)" : isSolved ? 0 : 1;
    return [
      [h],
      [`for threshold in ${first} .. ${isLimited ? moves : "∞"}:`, "new-threshold"],
      [`${parity} continue`],
      ["  if search(start, 0): return threshold"],
      ["search(b, g):"],
      [`  if ${cut}: return false`, "cut"],
      ["  if b == goal: return true", "solved"],
      ["  if g == threshold: return false", "out-of-moves"],
      ...children,
      ["    if search(next, g + 1): return true"],
      ["  return false"],
    ];
  }
  return [
    [h],
    [`for threshold in [${isLimited ? moves : "15, 19, 23, .."}]:`, "new-threshold"],
    [`${parity} threshold -= 1`],
    ["  search(start, 0)"],
    ["  if best != none: return best"],
    ["search(b, g):"],
    [`  if ${cut}: return`, "cut"],
    [`  if b == goal: best = g; threshold = g - ${flags.parity ? 2 : 1}`, "solved"],
    ["  if g >= threshold: return", "out-of-moves"],
    ...children,
    ["    search(next, g + 1)"],
  ];
}

/** Splitting at the keywords leaves them at the odd indices. */
const embolden = (piece: string, at: number): ComponentChild => (at % 2 ? <b>{piece}</b> : piece);

export function Code({ options, node }: { options: Options; node?: TraceNode }): JSX.Element {
  const { code } = words();
  const step = node?.g === 0 && node.verdict === "expanded" ? "new-threshold" : node?.verdict;
  const isTooHigh = options.bound === "uncorrected" || options.bound === "doubled";
  return (
    <ol class="code" aria-label={code.name} translate={false}>
      {linesOf(options, step === "solved" && node?.g === 0).map(([text, litAt], nth) => (
        <li
          key={nth}
          aria-current={litAt && litAt === step ? "step" : undefined}
          data-off={text.includes("#") || undefined}
          data-bug={(nth === 0 && isTooHigh) || undefined}
        >
          {text.includes("#") ? text : text.split(KEYWORD).map(embolden)}
          {nth === 0 && isTooHigh && <em> # {code.tooHigh}</em>}
        </li>
      ))}
    </ol>
  );
}
