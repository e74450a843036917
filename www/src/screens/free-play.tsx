import { signal } from "@preact/signals";
import { IconDice5 } from "@tabler/icons-preact";
import { grades } from "knight-spirit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playRandom } from "../game/next";
import { Button } from "../parts/button";
import { Page } from "../parts/page";
import { Unfinished } from "../parts/unfinished";
import { savedPlayer } from "../player";
import { words } from "../words";

const HIGHEST_PAR = 39;
/** Drawing more games at once would hold up a slow phone. */
const GAMES_AT_ONCE = 40;

/** Outlives the screen, so that the choice is still there after a game. */
const exactPar = signal<number | undefined>(undefined);

export function FreePlay(): JSX.Element {
  const text = words();
  const { free, unfinished } = text;
  const [shown, setShown] = useState(GAMES_AT_ONCE);
  const games = savedPlayer()
    .read()
    .unfinished(shown + 1);
  const par = exactPar.value ?? 20;
  return (
    <Page title={text.titles.free} narrow>
      <div class="grades">
        {grades().map(({ grade, par }) => (
          <button key={grade} type="button" class="card" onClick={() => playRandom(par)}>
            <b>{text.grades[grade]}</b> <span>{free.par(par)}</span>{" "}
            <small class="aside">{free.remarks[grade]}</small>
          </button>
        ))}
      </div>
      <details open={exactPar.peek() !== undefined}>
        <summary>{free.exact}</summary>
        <div class="card chooser">
          <label>
            <b>{free.par(par)}</b>
            <input
              type="range"
              min={1}
              max={HIGHEST_PAR}
              value={par}
              onInput={(event) => {
                exactPar.value = event.currentTarget.valueAsNumber;
              }}
            />
          </label>
          <Button
            look="primary"
            icon={IconDice5}
            label={text.standing.next.deal}
            onPress={() => playRandom(par)}
          />
        </div>
      </details>
      {games.length > 0 && <h2>{unfinished.title}</h2>}
      {games.length > 0 && <Unfinished games={games.slice(0, shown)} />}
      {games.length > shown && (
        <Button label={unfinished.more} onPress={() => setShown(shown + GAMES_AT_ONCE)} />
      )}
    </Page>
  );
}
