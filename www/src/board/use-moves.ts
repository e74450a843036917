import type { BoardView } from "knight-spirit";
import { useState } from "preact/hooks";
import type { Gestures } from "./use-gestures";

export function hasOneGap({ squares }: BoardView): boolean {
  return squares.filter(({ knight }) => !knight).length === 1;
}

/**
 * Turns gestures into moves. With one gap a tap moves a knight. With several, every move is a tap on
 * the knight and then on its square. Illegal moves go to `play` too, so that the engine says why.
 */
export function useMoves(
  view: BoardView,
  play: (move: string) => void,
): Gestures & { selected?: string } {
  const [choice, setChoice] = useState<{ square: string; position: string }>();
  const selected = choice?.position === view.position ? choice.square : undefined;
  const find = (square: string) => view.squares.find(({ name }) => name === square);
  const onCancel = (): void => setChoice(undefined);
  const onDrag = (from: string, to: string): void => {
    onCancel();
    if (find(from)?.knight) play(`${from}-${to}`);
  };
  const onTap = (square: string): void => {
    const { knight, destinations = [] } = find(square) ?? {};
    onCancel();
    if (!knight) {
      if (selected) play(`${selected}-${square}`);
    } else if (hasOneGap(view) || destinations.length === 0) {
      play(square);
    } else if (square !== selected && !view.solved) {
      setChoice({ square, position: view.position });
    }
  };
  return { selected, onTap, onDrag, onCancel };
}
