import type { JSX } from "preact";
import { words } from "../words";
import { Knight } from "./knight";

/** What the marks on a board mean, drawn as on the board itself. */
export function Legend({ hasOneGap }: { hasOneGap: boolean }): JSX.Element {
  const { legend } = words().board;
  const marks = [
    hasOneGap
      ? { text: legend.gap, side: "black", square: { "data-gap": true } }
      : { text: legend.landing, side: "no" },
    { text: legend.astray, side: "black", piece: { "data-astray": true } },
    { text: legend.settled, side: "white", piece: { "data-faded": hasOneGap || undefined } },
    { text: legend.canJump, side: "white", square: { "data-framed": true }, piece: {} },
  ];
  return (
    <ul class="legend">
      {marks.map(({ text, side, square, piece }) => (
        <li key={text}>
          <span class="board" data-one-gap={hasOneGap || undefined}>
            <span class={`square ${side}-side`} {...square} />
            {piece && (
              <span class="piece" {...piece}>
                <Knight colour="white" />
              </span>
            )}
          </span>
          {text}
        </li>
      ))}
    </ul>
  );
}
