/** How a game ended, and where to go from it. */
import { IconArrowRight, IconListCheck, IconShare2 } from "@tabler/icons-preact";
import { type GameView, today } from "knight-spirit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { share } from "../files";
import { Button } from "../parts/button";
import { Stars } from "../parts/stars";
import { readPlayer } from "../player";
import { absolute, addressOf, go, playRandom } from "../routes";
import { useAnswer } from "../search/client";
import { count, titleOf } from "../words";
import { pointOf } from "./use-game";

/** A word more, where a finish is the end of something. */
function farewell({ puzzle, nextLevel }: GameView): string | undefined {
  if (puzzle.date === today()) return "A new daily comes tomorrow.";
  return puzzle.level && !nextLevel ? "That was the last level. Bravo!" : undefined;
}

export function verdict({ moves, par, stars, assisted }: GameView): string {
  const help = assisted ? ", with help" : "";
  if (par === undefined) return `Solved in ${count(moves, "move")}${help}.`;
  return `Solved in ${count(moves, "move")}, ${stars === 3 ? "on par" : `par ${par}`}${help}.`;
}

/** The way to another puzzle of the same kind, which is open to a stuck player too. */
export function onward({ puzzle, nextLevel, par }: GameView): { label: string; go: () => void } {
  if (puzzle.date) return { label: "Archive", go: () => go(`#/archive/${puzzle.date}`) };
  if (nextLevel) return { label: "Skip level", go: () => go(`#/level/${nextLevel}`) };
  if (puzzle.level) return { label: "All levels", go: () => go("#/levels") };
  return { label: "New puzzle", go: () => (par ? playRandom(par) : go("#/free")) };
}

/** The line under a game's title: the best result so far, and the way on. */
export function Standing({ view }: { view: GameView }): JSX.Element {
  const { best, date } = view.puzzle;
  const next = onward(view);
  const streak = date ? readPlayer().streak() : 0;
  const isLevelDone = view.nextLevel && best;
  return (
    <>
      <button type="button" class="link" onClick={next.go}>
        {isLevelDone ? "Next level" : next.label}
      </button>
      {streak > 0 ? (
        <span>Streak {streak}</span>
      ) : (
        best && (
          <a class="link" href={`${addressOf(view.puzzle)}/review`} title="Review">
            Best {best.moves}
          </a>
        )
      )}
      {view.assisted && <span>Assisted</span>}
    </>
  );
}

export function Result({ view }: { view: GameView }): JSX.Element {
  // Asked for now, as a browser shares only in the moment of a click.
  const summary = useAnswer(pointOf(view), (searcher) =>
    searcher.summary(view.puzzle.letters, readPlayer().moves(), view.assisted),
  );
  const [shared, setShared] = useState("");
  const { puzzle, stars } = view;
  const address = addressOf(puzzle);
  const heading = `Knight Spirit ${puzzle.date ?? `· ${titleOf(puzzle)}`}`;
  const text = `${heading}\n${summary}\n${absolute(address)}`;
  return (
    <>
      <Stars earned={stars} />
      <span class="unseen" aria-live="polite">
        {stars && count(stars, "star")} {shared}
      </span>
      {farewell(view) && <p class="caption farewell">{farewell(view)}</p>}
      <div class="row">
        <Button look="primary" icon={IconArrowRight} label="Next" onPress={onward(view).go} />
        <Button
          icon={IconListCheck}
          label="Review"
          disabled={view.moves === 0}
          onPress={() => go(`${address}/review`)}
        />
        <Button
          icon={IconShare2}
          label={shared.replace(".", "") || "Share"}
          disabled={!summary}
          onPress={() => share(text).then(setShared)}
        />
      </div>
    </>
  );
}
