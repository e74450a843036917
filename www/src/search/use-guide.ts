import type { Solution } from "knight-spirit";
import { useRef } from "preact/hooks";
import { ends } from "../words";
import { useAnswer } from "./client";

export interface Guide {
  moves: string[];
  played: number;
  /** The move to make now. */
  next?: string;
  /** Says where the solution stands. */
  text: string;
  /** The knights to jump, in turn, until `played` is `target`. */
  jumpsTo: (target: number) => string[];
}

export function guideAlong({ moves }: Solution, played: number): Guide {
  const next = moves[played];
  return {
    moves,
    played,
    next,
    text: next ? `Move ${played + 1} of ${moves.length}: ${next}.` : "Solved.",
    jumpsTo: (target) => {
      const back = moves.slice(target, played).map((move) => ends(move).to);
      return [...back.reverse(), ...moves.slice(played, target)];
    },
  };
}

/** Follows a shortest solution as `position` moves along it, and solves again when it strays. */
export function useGuide(position: string | false): Guide | undefined {
  const followed = useRef<Solution>();
  if (!position || !followed.current?.positions.includes(position)) followed.current = undefined;
  const fresh = useAnswer(!followed.current && position, (searcher) =>
    searcher.solution(position || "", 0),
  );
  followed.current ??= fresh;
  const solution = followed.current;
  return position
    ? solution && guideAlong(solution, solution.positions.indexOf(position))
    : undefined;
}
