import type { JSX } from "preact";
import { Knight } from "./knight";

/** What the marks on the board mean. */
export function Legend(): JSX.Element {
  return (
    <ul class="legend">
      <li>
        <span class="square black-side">
          <span class="piece astray">
            <Knight colour="white" />
          </span>
        </span>
        Astray: on the wrong side
      </li>
      <li>
        <span class="square white-side" data-can-jump>
          <span class="piece">
            <Knight colour="white" />
          </span>
        </span>
        Can jump into the gap
      </li>
      <li>
        <span class="square black-side" data-gap>
          <span class="socket" />
        </span>
        The gap, and the colour it wants
      </li>
    </ul>
  );
}
