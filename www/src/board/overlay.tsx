/** Lines drawn over the squares, in units of one square. */
import type { SquareView } from "knight-spirit";
import type { JSX } from "preact";
import { ends } from "../words";

export interface Arrow {
  move: string;
  kind: "hint" | "best" | "mistake";
}

function span(squares: SquareView[], move: string): { transform: string; length: number } {
  const centre = (square: string): [number, number] => {
    const place = squares.findIndex(({ name }) => name === square);
    return [(place % 5) + 0.5, Math.floor(place / 5) + 0.5];
  };
  const { from, to } = ends(move);
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return {
    transform: `translate(${x} ${y}) rotate(${degrees})`,
    length: Math.hypot(toX - x, toY - y),
  };
}

/** Where the gap has been, fading with age. */
export function Trail({ squares, moves }: { squares: SquareView[]; moves: string[] }): JSX.Element {
  return (
    <svg class="overlay trail" viewBox="0 0 5 5" aria-hidden="true">
      {moves.map((move, index) => {
        const { transform, length } = span(squares, move);
        const opacity = 0.55 ** (moves.length - index);
        return <path key={move} d={`M0 0H${length}`} transform={transform} opacity={opacity} />;
      })}
    </svg>
  );
}

export function Arrows({ squares, of }: { squares: SquareView[]; of: Arrow[] }): JSX.Element {
  return (
    <svg class="overlay arrows" viewBox="0 0 5 5" aria-hidden="true">
      {of.map(({ move, kind }) => {
        const { transform, length } = span(squares, move);
        const neck = length - 0.5;
        const outline = `M.36-.06H${neck}v-.14l.36 .2-.36 .2v-.14H.36z`;
        return <path key={move} class={kind} d={outline} transform={transform} />;
      })}
    </svg>
  );
}
