/** The board alone, for a frame in someone's article. It has a player of its own, who is never saved. */
import { IconExternalLink } from "@tabler/icons-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { absolute } from "../address";
import { Board } from "../board/board";
import { useMoves } from "../board/use-moves";
import { copy } from "../browser/clipboard";
import { withBoard } from "../engine";
import { commentOn } from "../game/commentary";
import { toolsOf, useGameKeys } from "../game/tools";
import { useGame } from "../game/use-game";
import { Button } from "../parts/button";
import { Figures } from "../parts/page";
import { Status } from "../parts/status";
import { Seat } from "../player";
import { words } from "../words";

export function Embed({ letters }: { letters: string }): JSX.Element {
  const [seat] = useState(() => {
    const guest = new Seat();
    withBoard(letters, (board) => guest.read().open(board));
    return guest;
  });
  useLayoutEffect(() => () => seat.free(), []);
  const game = useGame(seat);
  const { view } = game;
  const { marks, ...comment } = commentOn(game);
  const { undo, restart, hint } = toolsOf(game);
  const { product, embed } = words();
  useGameKeys(game);
  return (
    <main class="embed" data-tells={view.board.solved || game.problem ? true : undefined}>
      <h1 class="unseen">{product}</h1>
      <div class="board-slot">
        <Board view={view.board} {...marks} {...useMoves(view.board, game.play)} />
        <Status {...comment} />
      </div>
      <div class="strip">
        <Figures of={{ Moves: view.moves, Par: view.par }} />
        <Button look="icon" {...undo} />
        <Button look="icon" {...restart} />
        <Button look="icon" {...hint} />
        <a
          class="button icon"
          href={absolute(`#/play/${letters}`)}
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
  if (!open(href)) copy(href);
}

export function embedCode(letters: string, turned = false): string {
  const source = absolute(`#/embed/${letters}${turned ? "/turned" : ""}`);
  return `<iframe src="${source}" title="${words().product}" width="360" height="420" style="border:0;max-width:100%"></iframe>`;
}
