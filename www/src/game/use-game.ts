/** The open game with the help that was asked for, and what the player can do to it. */
import type { GameView, Hint, Player } from "knight-spirit";
import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf } from "../bindings";
import { focusBoard } from "../board/focus";
import { playCue } from "../browser/sound";
import { ends } from "../engine";
import type { Seat } from "../player";
import { type Reply, useAnswer } from "../search/client";
import { usePar } from "../search/pars";
import { describeProblem, words } from "../words";

export type HelpKind = "nudge" | "hint" | "solution" | "rewind";

export interface Game {
  view: GameView;
  /** The help that is on show, once the solver has answered. */
  help?: {
    kind: HelpKind;
    hint: Hint /** How far the solution has been followed. */;
    played: number;
  };
  isWaiting: boolean;
  /** Why the solver has no answer. */
  problem: Reply<unknown>["problem"];
  /** Why the last tap played nothing. */
  refusal?: string;
  /** What the last action did, to announce. */
  lastAction?: string;
  /** Whether that was a jump straight back, which lowers the count of moves. */
  tookBack?: boolean;
  play: (move: string) => void;
  /** Plays or takes back moves of the solution on show, until `played` of them stand. */
  seek: (played: number) => void;
  undo: () => void;
  redo: () => void;
  restart: () => void;
  switchGame: () => void;
  ask: (kind: HelpKind) => void;
  dismissHelp: () => void;
}

type Outcome = Pick<Game, "refusal" | "lastAction" | "tookBack">;

/** Help is asked `at` one point of the game, after that `line` of moves. */
interface Request {
  kind: HelpKind;
  at: string;
  line: string[];
  /** Tells the questions apart, so that asking again after a failure does ask again. */
  key: string;
}

/** Tells apart the points of a game that the solver may be asked about. */
export function pointOf({ board, moves, lastMove }: GameView): string {
  return `${board.position} ${moves} ${lastMove}`;
}

export function useGame(seat: Seat, turned = false): Game {
  const player = seat.read();
  const listed = player.game(undefined, turned);
  const par = usePar(listed.puzzle);
  const view = par.answer === listed.par ? listed : player.game(par.answer, turned);
  const here = pointOf(view);

  const [request, setRequest] = useState<Request>();
  // It holds `at` one point too, since another tab may move the game on.
  const [outcome, setOutcome] = useState<Outcome & { at?: string }>({});
  const reply = useAnswer(request?.key, (searcher) =>
    searcher.hint(view.puzzle.letters, request?.line ?? []),
  );
  const hint = reply.answer;
  const played = hint?.solution.positions.indexOf(view.board.position) ?? 0;
  // A solution stays open for as long as the game follows it. Other help lapses with the next move.
  const isFollowed = request?.kind === "solution" && hint && played >= 0 && !view.board.solved;
  const kind = request?.at === here || isFollowed ? request?.kind : undefined;

  /** Lets `change` act on the game. It gives the sentence for what it did, or says why it could not. */
  const act = (change: (player: Player) => Outcome): void => {
    try {
      setOutcome({ ...seat.change(change), at: pointOf(player.game()) });
    } catch (error) {
      setOutcome({ refusal: describeProblem(problemOf(error)), at: pointOf(player.game()) });
    }
  };
  const { actions } = words();
  const step = (did: (player: Player) => boolean, done: string, idle: string) => (): void =>
    act((player) => ({ lastAction: did(player) ? done : idle }));
  const playAll = (moves: string[]): void =>
    act((player) => {
      const last = moves.map((move) => player.play(move)).at(-1);
      const { board, lastMove = "" } = player.game();
      playCue(board.solved ? "win" : last === "homecoming" ? last : "jump");
      return last ? { lastAction: actions.jumped(lastMove, last) } : { tookBack: true };
    });

  useLayoutEffect(() => {
    if (request && !kind) setRequest(undefined);
    if (!kind || !hint) return;
    // Only now has the player had any help.
    if (!view.assisted) seat.change((player) => player.assist());
    if (kind !== "rewind") return;
    setRequest(undefined);
    act((player) => {
      player.rewind(hint.firstMistake ?? view.moves);
      return { lastAction: actions.rewound };
    });
    focusBoard();
  });

  return {
    view,
    help: kind && hint && { kind, hint, played },
    isWaiting: Boolean(kind) && reply.isWaiting,
    problem: (kind && reply.problem) ?? (hint ? undefined : par.problem),
    ...(outcome.at === here && outcome),
    play: (move) => playAll([move]),
    seek: (target) => {
      const moves = hint?.solution.moves ?? [];
      const back = moves.slice(target, played).map((move) => `${ends(move).to}-${ends(move).from}`);
      if (target !== played) playAll([...back.reverse(), ...moves.slice(played, target)]);
    },
    undo: step((player) => player.undo(), actions.undone, actions.nothingToUndo),
    redo: step((player) => player.redo(), actions.redone, actions.nothingToRedo),
    restart: () => {
      setRequest(undefined);
      step((player) => player.restart(), actions.restarted, actions.atStart)();
    },
    switchGame: () => {
      setRequest(undefined);
      act((player) => {
        player.switchGame();
        return { lastAction: actions.switched };
      });
    },
    ask: (wanted) => {
      if (view.board.solved) return;
      const key = request?.at === here && !reply.problem ? request.key : `${Math.random()}`;
      setOutcome({});
      setRequest({ kind: wanted, at: here, line: player.moves(), key });
    },
    dismissHelp: () => {
      setRequest(undefined);
      focusBoard();
    },
  };
}
