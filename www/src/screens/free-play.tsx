import { signal } from "@preact/signals";
import { IconDice5 } from "@tabler/icons-preact";
import type { JSX } from "preact";
import { Button } from "../parts/button";
import { Page } from "../parts/page";
import { Unfinished } from "../parts/unfinished";
import { playRandom } from "../routes";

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
      <Unfinished most={MOST_UNFINISHED} />
    </Page>
  );
}
