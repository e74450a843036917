/** The open game with the help that was asked for, and what the player can do to it. */
import type { GameView, Hint, Player } from "knight-spirit";
import { useLayoutEffect, useState } from "preact/hooks";
import { focusBoard } from "../board/board";
import { reason } from "../engine";
import { changePlayer, readPlayer } from "../player";
import { dealt } from "../routes";
import { useAnswer } from "../search/client";
import { type Guide, useGuide } from "../search/use-guide";
import { count } from "../words";

export interface Game {
  view: GameView;
  hint?: Hint;
  /** Whether the solution is open, even while it is being worked out. */
  isGuided: boolean;
  guide?: Guide;
  isWaiting: boolean;
  /** Why the last tap played nothing. */
  refusal?: string;
  lastAction: string;
  play: (moves: string[]) => void;
  undo: () => void;
  redo: () => void;
  restart: () => void;
  askHint: () => void;
  showSolution: () => void;
  rewind: () => void;
  dismissHelp: () => void;
}

/** A hint or a way back is asked `at` one point of the game, and lapses when that is left. */
type Help = { kind: "hint" | "rewind"; at: string } | { kind: "solution" };

/** Tells apart the points of a game that the solver may be asked about. */
export function pointOf({ board, moves, trail }: GameView): string {
  return `${board.position} ${moves} ${trail}`;
}

export function useGame(): Game {
  const player = readPlayer();
  const listed = player.game();
  const start = listed.puzzle.letters;
  const known = listed.par ?? (dealt.value.letters === start ? dealt.value.par : undefined);
  const searched = useAnswer(known === undefined && start, (searcher) => searcher.par(start));
  const par = known ?? searched;
  const view = par === listed.par ? listed : player.game(par);
  const here = pointOf(view);

  const [help, setHelp] = useState<Help>();
  const [outcome, setOutcome] = useState<{ action?: string; refusal?: string }>({});
  const wantsAdvice = help?.kind !== "solution" && help?.at === here;
  const advice = useAnswer(wantsAdvice && here, (searcher) => searcher.hint(start, player.moves()));
  const guide = useGuide(help?.kind === "solution" && view.board.position);

  const act = (action: string, change: (player: Player) => void, nextHelp?: Help): void => {
    try {
      changePlayer(change);
      setOutcome({ action });
      setHelp(nextHelp);
    } catch (error) {
      setOutcome({ refusal: `No move: ${reason(error)}.` });
    }
  };
  const ask = (wanted: Help): void => {
    if (!view.board.solved) act("", (player) => player.assist(), wanted);
  };
  const guided = help?.kind === "solution" ? help : undefined;

  useLayoutEffect(() => {
    if (help?.kind !== "rewind" || !advice) return;
    act("Gone back.", (player) => player.retry(player.moves().slice(0, advice.firstMistake)));
    focusBoard();
  });

  return {
    view,
    hint: help?.kind === "hint" ? advice : undefined,
    isGuided: guided !== undefined,
    guide,
    isWaiting: wantsAdvice ? !advice : guided !== undefined && !guide,
    refusal: outcome.refusal,
    lastAction: outcome.action ? `${outcome.action} ${count(view.moves, "move")}.` : "",
    play: (moves) =>
      act(
        `Jumped ${moves.at(-1) ?? "nothing"}.`,
        (player) => {
          for (const move of moves) player.play(move);
        },
        guided,
      ),
    undo: () => act("Undone.", (player) => player.undo(), guided),
    redo: () => act("Redone.", (player) => player.redo(), guided),
    restart: () => act("Restarted.", (player) => player.restart()),
    askHint: () => ask({ kind: "hint", at: here }),
    showSolution: () => ask({ kind: "solution" }),
    rewind: () => ask({ kind: "rewind", at: here }),
    dismissHelp: () => {
      setHelp(undefined);
      focusBoard();
    },
  };
}
