import { signal } from "@preact/signals";
import { IconDice5 } from "@tabler/icons-preact";
import type { JSX } from "preact";
import { Picture } from "../board/picture";
import { viewOf } from "../engine";
import { Button } from "../parts/button";
import { Page } from "../parts/page";
import { readPlayer } from "../player";
import { addressOf, playRandom } from "../routes";
import { count, titleOf } from "../words";

const GRADES: [highestPar: number, remark: string][] = [
  [5, "A warm-up."],
  [10, "You can see to the end, if you look."],
  [16, "As deep as the hard levels."],
  [27, "Too deep to plan. A shuffled board has par 24."],
  [38, "Nearly every knight has to change sides."],
  [39, "The deepest there is: only 62 positions."],
];
const MOST_UNFINISHED = 24;

/** Outlives the screen, so that the choice is still there after a game. */
const par = signal(10);

export function FreePlay(): JSX.Element {
  const unfinished = readPlayer().unfinished(MOST_UNFINISHED);
  return (
    <Page title="Free play" narrow>
      <section class="card chooser">
        <label for="par">
          Par <b>{par}</b>
        </label>
        <input
          id="par"
          type="range"
          min={1}
          max={GRADES.at(-1)?.[0]}
          value={par.value}
          onInput={(event) => {
            par.value = event.currentTarget.valueAsNumber;
          }}
        />
        <p class="aside">{GRADES.find(([highest]) => par.value <= highest)?.[1]}</p>
        <Button
          look="primary"
          icon={IconDice5}
          label="New puzzle"
          onPress={() => playRandom(par.value)}
        />
      </section>
      {unfinished.length > 0 && <h2>Unfinished games</h2>}
      {unfinished.map((puzzle) => (
        <a key={addressOf(puzzle)} class="card resume" href={addressOf(puzzle)}>
          <Picture view={viewOf(puzzle.letters)} label="Resume" />
          <b>{titleOf(puzzle)}</b>
          <span class="aside">{count(puzzle.unfinished ?? 0, "move")} in</span>
        </a>
      ))}
    </Page>
  );
}
