/** Puzzles to pick, each with the player's result. */
import type { PuzzleView } from "knight-spirit";
import type { ComponentChildren, JSX } from "preact";
import { addressOf } from "../address";
import { Picture } from "../board/picture";
import { aboutFeatured, words } from "../words";
import { Stars } from "./stars";

interface Props {
  puzzle: PuzzleView;
  /** Its name for screen readers, which should contain what the tile shows. */
  name: string;
  isNext?: boolean;
  children: ComponentChildren;
}

export function Tile({ puzzle, name, isNext, children }: Props): JSX.Element {
  const { standing } = words();
  // A daily shows its first finish.
  const result = puzzle.first ?? puzzle.best;
  const sentences = [
    standing.puzzle(name, puzzle.par ?? 0),
    result ? standing.result(result.stars ?? 0, result.assisted) : standing.unsolved,
    puzzle.late && standing.late,
    puzzle.unfinished && standing.begun,
  ];
  return (
    <a
      class="tile"
      href={addressOf(puzzle)}
      aria-label={words().join(sentences)}
      aria-current={isNext}
      data-solved={result && true}
      data-late={puzzle.late || undefined}
      data-unfinished={puzzle.unfinished || undefined}
    >
      {children}
      <Stars earned={result?.stars} assisted={result?.assisted} />
    </a>
  );
}

/** Puzzles of the shelf, each shown by its goal. */
export function Shelf({ puzzles }: { puzzles: PuzzleView[] }): JSX.Element {
  return (
    <div class="tiles shelf">
      {puzzles.map((puzzle) => {
        const title = aboutFeatured(puzzle.name)?.title ?? "";
        return (
          <Tile key={puzzle.letters} puzzle={puzzle} name={title}>
            <Picture position={puzzle.goal} solid={puzzle.group === "picture"} />
            <small>{title}</small>
          </Tile>
        );
      })}
    </div>
  );
}

export function LevelTiles({ levels, next }: { levels: PuzzleView[]; next?: number }): JSX.Element {
  return (
    <div class="tiles">
      {levels.map((puzzle) => (
        <Tile
          key={puzzle.letters}
          puzzle={puzzle}
          name={words().titles.level(puzzle.level ?? 0)}
          isNext={puzzle.level === next}
        >
          {puzzle.level}
        </Tile>
      ))}
    </div>
  );
}

export function totalsOf(puzzles: PuzzleView[]): { Solved: number; Stars: number } {
  const results = puzzles.flatMap(({ best }) => best ?? []);
  return {
    Solved: results.length,
    Stars: results.reduce((sum, { stars }) => sum + (stars ?? 0), 0),
  };
}
