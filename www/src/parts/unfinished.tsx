import type { JSX } from "preact";
import { Picture } from "../board/picture";
import { viewOf } from "../engine";
import { readPlayer } from "../player";
import { addressOf } from "../routes";
import { count, titleOf } from "../words";

/** Links to the latest games that were begun and not finished. */
export function Unfinished({ most }: { most: number }): JSX.Element {
  return (
    <>
      {readPlayer()
        .unfinished(most)
        .map((puzzle) => (
          <a key={addressOf(puzzle)} class="card resume" href={addressOf(puzzle)}>
            <Picture view={viewOf(puzzle.letters)} label="Its start" />
            <span>
              <small class="aside">Continue</small> <b>{titleOf(puzzle)}</b>
            </span>
            <span class="aside">{count(puzzle.unfinished ?? 0, "move")} in</span>
          </a>
        ))}
    </>
  );
}
