/** Opens the next puzzle or screen, which the engine chooses. */
import type { GameView } from "knight-spirit";
import { addressOf } from "../address";
import { go } from "../browser/history";
import { savedPlayer } from "../player";
import { current } from "../routes";
import { solverClient } from "../search/client";
import { knownPars } from "../search/pars";

let latestDeal = 0;

/** Opens a random puzzle, unless the player has asked for another or left the screen by then. */
export async function playRandom(par: number): Promise<void> {
  const [deal, { visit }] = [++latestDeal, current.peek()];
  const isWanted = (): boolean => deal === latestDeal && visit === current.peek().visit;
  const save = savedPlayer().read().save();
  const { answer: letters } = await solverClient.ask((searcher) => searcher.deal(save, par), {
    isWanted,
  });
  if (!letters || !isWanted()) return;
  knownPars.set(letters, par);
  go(`#/play/${letters}`);
}

export function goOnward({ onward, par }: GameView): void {
  if (onward.to === "puzzle") go(addressOf(onward.puzzle));
  else if (onward.to === "chapter-end") go(`#/chapter/${onward.chapter}`);
  else if (onward.to === "archive") go(`#/archive/${onward.date}`);
  else if (onward.to === "levels") go("#/levels");
  else if (par) playRandom(par);
  else go("#/free");
}
