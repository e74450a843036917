/** Games that were begun and not finished, to take up or remove. */
import { IconTrash } from "@tabler/icons-preact";
import type { UnfinishedView } from "knight-spirit";
import type { JSX } from "preact";
import { addressOf } from "../address";
import { Picture } from "../board/picture";
import { notify } from "../notices";
import { savedPlayer } from "../player";
import { usePar } from "../search/pars";
import { titleOf, words } from "../words";
import { Button } from "./button";

/** `games` has to be the start of the player's list, as each is known by its place in that. */
export function Unfinished({ games }: { games: UnfinishedView[] }): JSX.Element {
  // Each row keeps its game, so that a tap during a change of the list reaches the right one.
  const alike = new Map<string, number>();
  const keyOf = ({ puzzle, moves }: UnfinishedView): string => {
    const name = `${addressOf(puzzle)} ${moves}`;
    alike.set(name, (alike.get(name) ?? 0) + 1);
    return `${name} ${alike.get(name)}`;
  };
  return (
    <ul class="unfinished">
      {games.map((game, index) => (
        <Game key={keyOf(game)} {...game} index={index} />
      ))}
    </ul>
  );
}

function Game({ puzzle, moves, index }: UnfinishedView & { index: number }): JSX.Element {
  const { unfinished } = words();
  const par = usePar(puzzle).answer;
  const takeUp = (): void => savedPlayer().change((player) => player.takeUp(index));
  return (
    <li class="card">
      <a href={addressOf(puzzle)} onClick={takeUp}>
        <Picture position={puzzle.start} />
        <span>
          <b>{titleOf(puzzle)}</b> <small class="aside">{unfinished.standing(moves, par)}</small>
        </span>
      </a>
      <Button
        look="icon"
        icon={IconTrash}
        label={unfinished.remove}
        onPress={() => remove(index)}
      />
    </li>
  );
}

/** How many removals on this screen can still be undone. */
let removed = 0;

function remove(index: number): void {
  savedPlayer().change((player) => player.discard(index));
  // On another screen, this Undo could be mistaken for the game's.
  addEventListener("hashchange", () => offerUndo(0), { once: true });
  offerUndo(removed + 1);
}

function offerUndo(count: number): void {
  removed = count;
  const undo = (): void => {
    savedPlayer().change((player) => player.restore());
    offerUndo(count - 1);
  };
  if (count === 0) notify("removed");
  else
    notify("removed", ({ unfinished, tools }) => ({
      text: unfinished.removed(count),
      action: { label: tools.undo, run: undo },
    }));
}
