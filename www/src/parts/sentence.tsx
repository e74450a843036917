import type { JSX } from "preact";

const MOVE = /([a-h]\d-[a-h]\d)/;

/** Text in which a move such as e5-c4 never breaks across lines at its hyphen. */
export function Sentence({ children: text }: { children: string }): JSX.Element {
  const pieces = text.split(MOVE);
  return <>{pieces.map((it) => (MOVE.test(it) ? <span class="move">{it}</span> : it))}</>;
}
