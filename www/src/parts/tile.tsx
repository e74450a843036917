import type { PuzzleView } from "knight-spirit";
import type { JSX } from "preact";
import { addressOf } from "../routes";
import { standing } from "../words";
import { Stars } from "./stars";

interface Props {
  puzzle: PuzzleView;
  number: number;
  /** Its name for screen readers, which should contain the number. */
  name: string;
  isNext: boolean;
}

/** A level or a daily to pick, with the player's result. */
export function Tile({ puzzle, number, name, isNext }: Props): JSX.Element {
  const { best, unfinished } = puzzle;
  return (
    <a
      class="tile"
      href={addressOf(puzzle)}
      aria-label={`${name}, ${standing(puzzle)}`}
      aria-current={isNext}
      data-solved={best && true}
      data-unfinished={unfinished}
    >
      {number}
      <Stars earned={best?.stars} assisted={best?.assisted} />
    </a>
  );
}
