/** The board alone, for a frame in someone's article. It is silent, and its game is never saved. */
import { IconExternalLink } from "@tabler/icons-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { absolute, addressOf } from "../address";
import { Board } from "../board/board";
import { showToCopy } from "../browser/clipboard";
import { withBoard } from "../engine";
import { commentOn, describeGoal } from "../game/commentary";
import { toolsOf, useGameKeys } from "../game/tools";
import { useGame } from "../game/use-game";
import { Button } from "../parts/button";
import { Figures } from "../parts/page";
import { Status, TryAgain } from "../parts/status";
import { PlayerStore } from "../player";
import { words } from "../words";

export function Embed({ letters, turned }: { letters: string; turned: boolean }): JSX.Element {
  const [{ store, puzzle }] = useState(() => {
    const store = new PlayerStore();
    withBoard(letters, (board) => store.read().open(board));
    return { store, puzzle: store.read().puzzle() };
  });
  useLayoutEffect(() => () => store.free(), []);
  const game = useGame(store, puzzle, turned);
  const { view, help } = game;
  const idle = view.board.solved ? {} : { text: [describeGoal(view)] };
  const { marks, lead, text, spoken } = commentOn(game, idle);
  const { undo, restart, hint } = toolsOf(game);
  const { product, embed } = words();
  useGameKeys(game);
  return (
    <main class="embed">
      <h1 class="unseen">{product}</h1>
      <div class="board-slot">
        <Board view={view.board} turned={turned} {...marks} {...game.gestures} />
      </div>
      <div class="message">
        {/* A frame has room for what a hinted move is for, but not for the rest. */}
        <Status lead={lead} spoken={spoken} text={help ? text?.slice(0, 1) : text} />
        <TryAgain reply={game.search} />
      </div>
      <div class="row strip">
        <Figures of={{ Moves: view.moves, Par: view.par }} />
        <Button look="icon" {...undo} />
        <Button look="icon" {...restart} />
        <Button look="icon" {...hint} />
        <a
          class="button icon"
          href={absolute(addressOf(puzzle, turned))}
          target="_blank"
          rel="noopener"
          onClick={openOrShow}
          aria-label={embed.fullGame}
          title={embed.fullGame}
        >
          <IconExternalLink aria-hidden />
        </a>
      </div>
    </main>
  );
}

/** A sandbox may forbid new tabs, and a plain link would then do nothing. */
function openOrShow(event: JSX.TargetedMouseEvent<HTMLAnchorElement>): void {
  if (origin !== "null") return;
  event.preventDefault();
  const { href } = event.currentTarget;
  if (!open(href)) showToCopy(href, words().embed.noNewTabs);
}

/** docs/site.md shows the same code. */
export function embedCode(letters: string, turned = false): string {
  const source = absolute(`#/embed/${letters}${turned ? "/turned" : ""}`);
  return `<iframe src="${source}" title="${words().product}" width="360" height="460" style="border:0;max-width:100%" sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"></iframe>`;
}
