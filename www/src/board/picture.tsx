import type { BoardView } from "knight-spirit";
import type { JSX } from "preact";

/** A small board to look at. */
export function Picture({ view, label }: { view: BoardView; label: string }): JSX.Element {
  return (
    <span class="picture" role="img" aria-label={label}>
      {view.squares.map(({ name, knight }) => (
        <i key={name} class={knight} />
      ))}
    </span>
  );
}
