/** The board in words, for screen readers. */
import type { BoardView, SquareView } from "knight-spirit";

function wish({ side }: SquareView): string {
  return side ? `wants ${side}` : "stays empty at the goal";
}

export function describeSquare(square: SquareView): string {
  const { name, knight, astray, canJump, followers } = square;
  if (!knight) return `${name}, empty, ${wish(square)}`;
  const jump = canJump ? `, can jump, then ${followers.join(" or ")}` : "";
  return `${name}, ${knight} knight, ${astray ? "astray" : "at home"}${jump}`;
}

/** All that a player needs to choose the next move. */
export function describeBoard({ squares, solved }: BoardView): string {
  const gap = squares.find(({ knight }) => !knight);
  if (!gap || solved) return "";
  const list = (wanted: (square: SquareView) => boolean): string =>
    squares
      .filter(wanted)
      .map(({ name, knight }) => `${knight} ${name}`)
      .join(", ");
  const [jumpers, strays] = [list(({ canJump }) => canJump), list(({ astray }) => astray)];
  return `The gap is on ${gap.name} and ${wish(gap)}. Can jump: ${jumpers}. Astray: ${strays}.`;
}
