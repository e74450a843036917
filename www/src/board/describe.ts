/** The board in words, for screen readers. */
import type { BoardView, SquareView } from "knight-spirit";
import { type Words, words } from "../words";

type Marks = Partial<Record<keyof Words["board"]["marks"], boolean>>;

export function describeSquare(square: SquareView, view: BoardView, marks: Marks): string {
  const { board } = words();
  const { name, knight, side, astray, destinations } = square;
  const marked = (Object.keys(marks) as (keyof Marks)[]).filter((mark) => marks[mark]);
  const sentences = [
    knight ? board.knight(name, knight, astray) : board.gap(name, side),
    destinations.length > 0 && !view.solved && board.canJump(destinations),
    ...marked.map((mark) => board.marks[mark]),
  ];
  return words().join(sentences);
}

/** All that a player needs to choose the next move. */
export function describeBoard({ squares, solved }: BoardView): string {
  if (solved) return "";
  const { board } = words();
  const named = (wanted: (square: SquareView) => boolean): string[] =>
    squares.flatMap((it) => (it.knight && wanted(it) ? board.named(it.name, it.knight) : []));
  const gaps = squares
    .filter(({ knight }) => !knight)
    .map(({ name, side }) => board.gap(name, side));
  const jumpers = board.jumpers(named(({ destinations }) => destinations.length > 0));
  return words().join([...gaps, jumpers, board.strays(named(({ astray }) => astray))]);
}
