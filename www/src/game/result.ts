/** How a game ended, and where to go from it. */
import { IconArrowRight, IconCalendar, IconListCheck, IconShare2 } from "@tabler/icons-preact";
import type { GameView, PuzzleView, TakeBacks } from "knight-spirit";
import { absolute, addressOf } from "../address";
import { share } from "../browser/clipboard";
import { go } from "../browser/history";
import type { ButtonProps } from "../parts/button";
import type { StatusProps } from "../parts/status";
import { savedPlayer } from "../player";
import { useAnswer } from "../search/client";
import { titleOf, words } from "../words";
import { goToNext } from "./next";
import { positionKey } from "./use-game";

/** How a finished game went, and whether its result is kept. */
export function describeFinish(view: GameView): StatusProps["text"] {
  const { result } = words();
  const { best, first } = view.puzzle;
  if (view.moves === 0) return [];
  if (savedPlayer().storage.failure.value) return [result.notSaved];
  if (view.outrankedBy === "first" && first)
    return [result.firstStays(first.moves, first.assisted)];
  if (view.outrankedBy === "best" && best) return [result.bestStays(best.moves)];
  const tries = takeBacksToShow(view.puzzle);
  return [
    view.mistakes ? result.mistakes(view.mistakes) : undefined,
    tries ? result.tries(tries) : view.mistakes === 0 && !view.assisted && result.perfect,
    view.assisted && !first && best?.assisted && result.tryWithoutHelp,
  ];
}

/** A finish with help is no first try, however few moves it took back. */
function takeBacksToShow({ first, takeBacks }: PuzzleView): TakeBacks | undefined {
  return first?.assisted ? undefined : takeBacks;
}

export function describeDailyEnd({ dailyEnd, puzzle }: GameView): string | undefined {
  const { result, join } = words();
  if (!dailyEnd) return undefined;
  const { streak, tomorrow } = dailyEnd;
  return join([
    puzzle.late ? result.late : streak > 0 && result.streak(streak),
    tomorrow && result.tomorrow(tomorrow),
  ]);
}

/** The Share button, for a finished game or a daily's first finish. */
export function useShare(view: GameView, turned: boolean): ButtonProps {
  const { product, result } = words();
  const { puzzle, par } = view;
  const key = puzzle.first ? "first" : view.board.solved && view.moves > 0 && positionKey(view);
  // Asked for before the click, since a browser allows sharing only during one.
  const grid = useAnswer(key, (searcher) => {
    const moves = savedPlayer()
      .read()
      .finishedMoves(puzzle.first && "first");
    return searcher.grid(puzzle.letters, moves ?? []);
  });
  const onPress = (): void => {
    const { moves, stars = 0, assisted } = puzzle.first ?? view;
    const score = result.shared(moves, par, assisted, takeBacksToShow(puzzle));
    const lines = [
      `${product} · ${puzzle.date ?? titleOf(puzzle)}`,
      par === undefined ? score : `${"★".repeat(stars).padEnd(3, "☆")} ${score}`,
      grid.answer,
      absolute(addressOf(puzzle, turned)),
    ];
    share(lines.filter(Boolean).join("\n"));
  };
  return { label: result.share, icon: IconShare2, disabled: !key || grid.isWaiting, onPress };
}

/** The buttons after a game: Review, Share, and what to play next. */
export function nextSteps(view: GameView, share: ButtonProps, turned: boolean): ButtonProps[] {
  const { result, standing } = words();
  const review = (): void => go(`${addressOf(view.puzzle, turned)}/review`);
  const next =
    view.next.to === "archive"
      ? { icon: IconCalendar, label: standing.next.archive }
      : { icon: IconArrowRight, label: result.next };
  return [
    { icon: IconListCheck, label: result.review, disabled: view.moves === 0, onPress: review },
    share,
    { ...next, look: "primary tool", onPress: () => goToNext(view) },
  ];
}
