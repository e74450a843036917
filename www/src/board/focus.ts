/** Moving the keyboard's focus around the board. */
import type { SquareView } from "knight-spirit";

const STEPS: Record<string, [rows: number, columns: number]> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
};

export const ARROWS = Object.keys(STEPS);

/** Moves the focus to the board, so that Space or Enter can't press a help button again. */
export function focusBoard(): void {
  document
    .querySelector<HTMLElement>("[data-square][tabindex='0']")
    ?.focus({ preventScroll: true });
}

/** The nearest square in an arrow's direction, over any that are missing; `from` at the edge. */
export function squareAfter(
  key: string,
  from: SquareView,
  squares: SquareView[],
): SquareView | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const effort = ({ place }: SquareView): number => {
    const [rows, columns] = [place[0] - from.place[0], place[1] - from.place[1]];
    const [ahead, aside] = [rows * step[0] + columns * step[1], rows * step[1] + columns * step[0]];
    return ahead > 0 ? ahead + 8 * Math.abs(aside) : Number.POSITIVE_INFINITY;
  };
  return squares.reduce((best, square) => (effort(square) < effort(best) ? square : best), from);
}

/** The next of `wanted` in reading order, going round. */
export function nextAmong(
  wanted: SquareView[],
  from: SquareView,
  squares: SquareView[],
): SquareView | undefined {
  return wanted.find((square) => squares.indexOf(square) > squares.indexOf(from)) ?? wanted[0];
}
