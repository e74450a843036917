/** Opens the next puzzle or screen, which the engine chooses. */
import type { GameView } from "knight-spirit";
import { addressOf } from "../address";
import { go } from "../browser/history";
import { notify } from "../notices";
import { savedPlayer } from "../player";
import { current } from "../routes";
import { solverClient } from "../search/client";
import { knownPars } from "../search/pars";
import { describeProblem, words } from "../words";

let latestDeal = 0;

/** Opens a random puzzle, unless the player has asked for another or left the screen by then. */
export async function playRandom(par: number): Promise<void> {
  const [deal, { visit }] = [++latestDeal, current.peek()];
  const isWanted = (): boolean => deal === latestDeal && visit === current.peek().visit;
  const save = savedPlayer().read().save();
  const { answer: letters } = await solverClient.ask((searcher) => searcher.deal(save, par), {
    isWanted,
  });
  if (!isWanted()) return;
  const action = { label: words().tryAgain, run: () => playRandom(par) };
  notify(
    "deal",
    letters ? undefined : () => ({ text: describeProblem({ code: "stopped" }), action }),
  );
  if (!letters) return;
  knownPars.set(letters, par);
  go(`#/play/${letters}`);
}

export function goToNext({ next, par }: GameView): void {
  if (next.to === "puzzle") go(addressOf(next.puzzle));
  else if (next.to === "chapter-end") go(`#/chapter/${next.chapter}`);
  else if (next.to === "archive") go(`#/archive/${next.date}`);
  else if (next.to === "levels") go("#/levels");
  else if (par) playRandom(par);
  else go("#/free");
}
