/** The open game and the player's actions. The engine decides; this file picks the text. */
import type { GameView, HelpKind, Hint, Player, PuzzleView } from "knight-spirit";
import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf } from "../bindings";
import { focusBoard } from "../board/focus";
import type { Gestures } from "../board/use-gestures";
import { useMoves } from "../board/use-moves";
import type { Cue } from "../browser/sound";
import { ends } from "../engine";
import type { PlayerStore } from "../player";
import { type Reply, useAnswer } from "../search/client";
import { usePar } from "../search/pars";
import { describeProblem, words } from "../words";

/** What the last action did. */
interface Outcome {
  /** Shown, for an action that was refused or whose effect is not obvious. */
  note?: string;
  /** Only announced, since the board shows it. */
  announcement?: string;
}

export interface Game extends Outcome {
  view: GameView;
  /** The help on screen, and how many of its moves have been played. */
  help?: { kind: HelpKind; hint: Hint; followed: number };
  /** The state of the solver's work: on the help if any is asked for, and else on par. */
  search: Reply<unknown>;
  gestures: Gestures & { selected?: string };
  /** Plays or takes back moves of the solution on screen, until `played` of them stand. */
  seek: (played: number) => void;
  undo: () => void;
  redo: () => void;
  restart: () => void;
  switchGame: () => void;
  ask: (kind: HelpKind) => void;
  closeHelp: () => void;
}

/** A key that changes whenever the game's position does. */
export function positionKey({ board, moves, lastMove }: GameView): string {
  return `${board.position} ${moves} ${lastMove}`;
}

export function useGame(
  store: PlayerStore,
  puzzle: PuzzleView,
  turned: boolean,
  playCue?: (cue: Cue) => void,
): Game {
  const { actions } = words();
  const par = usePar(puzzle);
  const currentView = (): GameView => store.game(par.answer, turned);
  const view = currentView();

  // An outcome is tied to its position, since another tab may move the game on.
  const [outcome, setOutcome] = useState<Outcome & { key?: string }>({});
  const act = <T>(change: (player: Player) => T, describe: (result: T) => Outcome): void => {
    try {
      setOutcome({ ...describe(store.change(change)), key: positionKey(currentView()) });
    } catch (error) {
      setOutcome({ note: describeProblem(problemOf(error)), key: positionKey(currentView()) });
    }
  };
  const play = (...moves: string[]): void =>
    act(
      (player) => moves.map((move) => player.play(move)).at(-1),
      (kind) => {
        const { board, lastMove = "", help } = currentView();
        playCue?.(board.solved ? "win" : kind === "homecoming" ? kind : "jump");
        if (kind) return { announcement: actions.jumped(lastMove, kind) };
        return help ? { announcement: actions.undone } : { note: actions.tookBack };
      },
    );
  const gestures = useMoves(view.board, play);

  const [askedAfter, setAskedAfter] = useState<string[]>([]);
  const reply = useAnswer(view.help && `after ${askedAfter}`, (searcher) =>
    searcher.hint(puzzle.letters, askedAfter),
  );
  const hint = reply.answer;
  const { kind, followed } = view.help ?? {};
  useLayoutEffect(() => {
    if (!hint || followed !== undefined) return;
    const moves = kind === "solution" ? hint.solution.moves : (hint.explanation?.route ?? []);
    act(
      (player) => player.showHelp(moves, hint.firstMistake),
      () => (kind === "rewind" ? { note: actions.rewound } : {}),
    );
    if (kind === "rewind") focusBoard();
  }, [hint, kind, followed]);

  const announce = (done: string, idle: string) => (hasChanged: boolean) => ({
    announcement: hasChanged ? done : idle,
  });
  return {
    view,
    help: kind && hint && followed !== undefined ? { kind, hint, followed } : undefined,
    search: kind ? reply : { ...par, isWaiting: par.progress !== undefined },
    gestures,
    ...(outcome.key === positionKey(view) && outcome),
    seek: (played) => {
      const moves = hint?.solution.moves ?? [];
      const back = moves.slice(played, followed).map((it) => `${ends(it).to}-${ends(it).from}`);
      if (played !== followed) play(...back.reverse(), ...moves.slice(followed, played));
    },
    undo: () => act((player) => player.undo(), announce(actions.undone, actions.nothingToUndo)),
    redo: () =>
      act(
        (player) => player.redo(),
        (hasChanged) =>
          currentView().assisted && !view.assisted
            ? { note: actions.redoneWithHelp }
            : announce(actions.redone, actions.nothingToRedo)(hasChanged),
      ),
    restart: () => act((player) => player.restart(), announce(actions.restarted, actions.atStart)),
    switchGame: () =>
      act(
        (player) => player.switchGame(),
        () => ({ note: actions.switched }),
      ),
    ask: (wanted) => {
      if (reply.problem) reply.retry();
      gestures.onCancel?.();
      setOutcome({});
      setAskedAfter(store.read().moves());
      store.changeUnsaved((player) => player.askHelp(wanted));
    },
    closeHelp: () => {
      store.changeUnsaved((player) => player.askHelp());
      focusBoard();
    },
  };
}
