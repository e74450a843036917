/** Searches for the par of any puzzle that is not a level, a daily or on the shelf. */
import type { PuzzleView } from "knight-spirit";
import { type Reply, useAnswer } from "./client";

/** The key is a puzzle's letters. */
export const knownPars = new Map<string, number>();

export function usePar({ letters, par }: PuzzleView): Reply<number> {
  const known = par ?? knownPars.get(letters);
  const reply = useAnswer(known === undefined && letters, (searcher) => searcher.par(letters));
  if (reply.answer !== undefined) knownPars.set(letters, reply.answer);
  return known === undefined ? reply : { ...reply, answer: known, isWaiting: false };
}
