/** What to say about a game, and what to mark on its board. */
import type { GameView } from "knight-spirit";
import { describeBoard } from "../board/describe";
import type { Route } from "../board/overlay";
import { hasOneGap } from "../board/use-moves";
import { ends } from "../engine";
import { describeWait, type StatusProps } from "../parts/status";
import { aboutFeatured, words } from "../words";
import { describeFlaw, describeReason } from "./reasons";
import type { Game } from "./use-game";

export interface Commentary extends StatusProps {
  marks?: { hint?: string; routes?: Route[]; target?: string; aim?: string };
}

/** `idle` is said when there is no help on screen and nothing has gone wrong. */
export function commentOn(game: Game, idle: Commentary): Commentary {
  const { view, help, search, announcement, gestures } = game;
  const { actions, count, problems } = words();
  if (view.board.solved) {
    const spoken = [view.moves > 0 && view.stars !== undefined && count.starsEarned(view.stars)];
    const text = [game.note, ...(idle.text ?? []), search.problem && describeWait(search)];
    return { lead: verdictOn(view), text, spoken };
  }
  const square = gestures.selected;
  const note = square ? problems.ambiguous({ code: "ambiguous", square }) : game.note;
  const spoken = square
    ? []
    : [
        announcement,
        (announcement || note) && actions.count(view.moves),
        describeBoard(view.board),
      ];
  if (search.problem) return { lead: describeWait(search), text: [note], spoken };
  if (search.isWaiting) return { lead: describeWait(search) };
  const comment = help ? commentOnHelp(help, view) : idle;
  // A note becomes the lead. The comment's own lead moves below it, and its text is dropped.
  return note
    ? { lead: note, text: [comment.lead], marks: comment.marks, spoken }
    : { ...comment, spoken };
}

function verdictOn({ moves, par, assisted }: GameView): string {
  const { result } = words();
  if (moves === 0) return result.isGoal;
  if (par === undefined) return result.solved(moves, assisted);
  return moves === par ? result.onPar(moves, assisted) : result.overPar(moves, par, assisted);
}

function commentOnHelp(
  { kind, hint, followed }: NonNullable<Game["help"]>,
  view: GameView,
): Commentary {
  const { help, steps } = words();
  const { explanation, solution, overPar, takesBack } = hint;
  const next = solution.moves[followed] ?? "";
  if (kind === "solution") {
    return {
      lead: steps.move(followed + 1, solution.moves.length, next),
      text: [takesBack && followed === 0 && help.takesBack],
      marks: { hint: next },
    };
  }
  if (!explanation) return {};
  if (kind === "nudge") {
    const standing = overPar > 0 ? help.offPar(overPar) : help.onPar;
    if (takesBack) return { lead: help.takeBack, text: [standing] };
    const { stray, moves } = explanation.next;
    return { lead: help.aim(stray, moves), text: [standing], marks: { aim: stray } };
  }
  const routes: Route[] = [{ moves: explanation.route.slice(followed), kind: "hint" }];
  const left = help.left(explanation.movesLeft - followed);
  if (followed > 0) return { lead: help.follow(next), text: [left], marks: { routes } };
  const { tempting } = explanation;
  const [rival = ""] = tempting?.route ?? [];
  const rivalName = hasOneGap(view.board) ? ends(rival).from : rival;
  return {
    lead: help.jump(next),
    text: [describeReason(explanation), takesBack && help.takesBack, left],
    contrast: tempting && !takesBack ? [help.not(rivalName), describeFlaw(tempting)] : undefined,
    marks: { hint: next, routes },
  };
}

/** The goal of a puzzle, in a sentence. */
export function describeGoal({ puzzle, board }: GameView): string {
  const { rules } = words();
  return board.standard ? rules.standard : puzzle.group === "picture" ? rules.picture : rules.other;
}

/** What a puzzle has to teach, which stays true wherever the knights stand. */
export function introduce(view: GameView, isNewPlayer: boolean): string {
  const { lessons, chapters, rules, join } = words();
  const { level = 0, chapter = 0, name } = view.puzzle;
  const intros: Record<number, string> = lessons.intros;
  if (intros[level]) return intros[level];
  const idea = chapters[chapter - 1]?.idea;
  return join([
    aboutFeatured(name)?.history ?? (idea && !isNewPlayer ? idea : describeGoal(view)),
    !hasOneGap(view.board) && rules.severalGaps,
    isNewPlayer && rules.par,
  ]);
}

/** The step of a lesson, in terms of the position as it is now. */
export function teach({ lesson, board }: GameView): Commentary {
  const { lessons } = words();
  if (!lesson) return {};
  if (lesson.at === "lost") return { lead: lessons.lost(lesson.undos) };
  const { kind, move, tempting, movesLeft } = lesson.step;
  const { from, to } = ends(move);
  if (movesLeft === 1) return { lead: lessons.last, marks: { target: from } };
  if (kind !== "homecoming") {
    const text = [describeReason(lesson.step)];
    return { lead: lessons.tap(from), text, marks: { target: from } };
  }
  const wanted = board.squares.find(({ name }) => name === to)?.side ?? "white";
  return { lead: tempting ? lessons.choose : lessons.fill[wanted] };
}
