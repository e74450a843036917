/** The sentences about a node, and about a search's result. */
import type { SearchRun } from "knight-spirit";
import type { Frame } from "./questions";
import type { Options } from "./setup";
import { words } from "./words";

/** Says why the node on screen is cut, expanded or accepted as the goal. */
export function describeNode({ node, run, iteration }: Frame): string[] {
  const { node: say, result } = words();
  const { index, g, h, threshold, verdict } = node;
  const prior = run.iterations[iteration - 1]?.threshold;
  const sentences = [];
  if (g === 0) {
    sentences.push(prior === undefined ? say.first(threshold) : say.restarts(prior, threshold));
  }
  if (verdict === "cut") sentences.push(say.cut(g, h, threshold));
  else if (verdict === "out-of-moves") sentences.push(say.outOfMoves);
  else if (verdict === "solved") sentences.push(say.solved(g));
  else if (g > 0) sentences.push(say.expanded(g + h, threshold));
  else if (h > threshold) sentences.push(say.startNeverCut);

  if (index === run.nodes - 1) sentences.push(run.outcome === "gave-up" ? result.gaveUp : say.last);
  else if (verdict === "solved") sentences.push(say.seeksShorter);
  return sentences;
}

/** What the pseudocode returns, compared with the solver's `par`. */
export function describeResult(
  { outcome, solution, iterations }: SearchRun,
  { strategy, bound, parity, moves }: Options,
  par: number,
): { sentences: string[]; isWrong: boolean } {
  const { result } = words();
  if (outcome === "gave-up") return { sentences: [result.gaveUp], isWrong: false };
  if (outcome === "over-limit") {
    const isWrong = par <= moves;
    return { sentences: [(isWrong ? result.missed : result.overLimit)(moves, par)], isWrong };
  }
  const threshold = iterations.at(-1)?.threshold ?? 0;
  // The IDA* pseudocode returns its threshold, like the first article in docs/learning.md.
  const answer = strategy === "ida-star" ? threshold : solution.length;
  if (answer === par) return { sentences: [result.right(par)], isWrong: false };

  const sentences = [result.wrong(answer, par)];
  if (answer !== solution.length) sentences.push(result.returnsThreshold(solution.length));
  if (strategy === "ida-star" && bound === "uncorrected" && parity)
    sentences.push(result.withoutParity(par + 1));
  return { sentences, isWrong: true };
}
