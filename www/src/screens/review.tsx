/** A finished game, move by move, beside the optimal solutions. */
import {
  IconAlertTriangle,
  IconChevronLeft,
  IconChevronRight,
  IconRefresh,
} from "@tabler/icons-preact";
import { Board as Position } from "knight-spirit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board";
import type { Arrow } from "../board/overlay";
import { viewOf } from "../engine";
import { Button } from "../parts/button";
import { Figures, Stage } from "../parts/page";
import { Status } from "../parts/status";
import { Stepper } from "../parts/stepper";
import { changePlayer, readPlayer } from "../player";
import { addressOf, go, returnTo } from "../routes";
import { useAnswer } from "../search/client";
import { guideAlong } from "../search/use-guide";
import { count } from "../words";

export function Review(): JSX.Element {
  // Taken once, as another tab may start the puzzle again.
  const [{ puzzle, line }] = useState(() => ({
    puzzle: readPlayer().game().puzzle,
    line: readPlayer().finishedMoves() ?? [],
  }));
  const start = puzzle.letters;
  const review = useAnswer(start, (searcher) => searcher.review(start, line));
  const analysis = useAnswer(start, (searcher) => searcher.analyse(start));

  /** Which optimal solution is shown; the player's own game has no rank. */
  const [rank, setRank] = useState<number>();
  const [played, setPlayed] = useState(0);
  const solution = useAnswer(rank !== undefined && `${rank}`, (searcher) =>
    searcher.solution(start, rank ?? 0),
  );
  const show = (wanted?: number): void => {
    setRank(wanted);
    setPlayed(0);
  };

  const own = rank === undefined ? review : undefined;
  const judged = own && judge(line[played], own.better[played]);
  const guide = solution && guideAlong(solution, played);
  const moves = own ? line : guide?.moves;
  const position = own
    ? (own.positions[played] ?? Position.goal())
    : (solution?.positions[played] ?? start);
  const mistakes = review?.better.filter(Boolean).length;
  const isMistake = (index: number): boolean => Boolean(own?.better[index]);
  const toNextMistake = (): void => {
    const mistaken = [...line.keys()].filter(isMistake);
    setPlayed(mistaken.find((index) => index > played) ?? mistaken[0] ?? played);
  };
  const total = analysis?.solutionCount ?? 1;
  const retry = (): void => {
    changePlayer((player) => player.retry(line.slice(0, played)));
    go(addressOf(puzzle));
  };

  return (
    <Stage
      title="Review"
      detail={
        <button type="button" class="link" onClick={() => returnTo(addressOf(puzzle))}>
          Back to the game
        </button>
      }
      aside={<Figures of={{ Moves: line.length, Par: review?.par, Mistakes: mistakes }} />}
      board={<Board plain view={viewOf(position)} hint={guide?.next} arrows={arrowsFor(judged)} />}
    >
      <div class="message">
        <Status
          text={own ? comment(judged, played, line.length) : (guide?.text ?? "Thinking…")}
          waiting={!moves}
        />
      </div>
      <div class="row tabs">
        <Button label="Your game" pressed={rank === undefined} onPress={() => show()} />
        <Button
          label={
            total === 1
              ? "Best line"
              : rank === undefined
                ? count(total, "best line")
                : `${rank + 1} of ${total}`
          }
          pressed={rank !== undefined}
          onPress={() => show(0)}
        />
        {own && Boolean(mistakes) && (
          <Button
            look="icon"
            icon={IconAlertTriangle}
            label="Next mistake"
            onPress={toNextMistake}
          />
        )}
        {rank !== undefined && total > 1 && (
          <>
            <Button
              look="icon"
              icon={IconChevronLeft}
              label="Earlier solution"
              onPress={() => show((rank + total - 1) % total)}
            />
            <Button
              look="icon"
              icon={IconChevronRight}
              label="Later solution"
              onPress={() => show((rank + 1) % total)}
            />
          </>
        )}
      </div>
      <Stepper moves={moves} played={played} isMistake={own && isMistake} onSeek={setPlayed}>
        <Button
          look="tool"
          icon={IconRefresh}
          label="Retry"
          name="Retry from here"
          disabled={!judged}
          onPress={retry}
        />
      </Stepper>
    </Stage>
  );
}

interface Judged {
  move: string;
  /** Empty if the move was among the best. */
  better: string[];
}

function judge(move?: string, better?: string): Judged | undefined {
  return move ? { move, better: better ? better.split(" ") : [] } : undefined;
}

function comment(judged: Judged | undefined, played: number, total: number): string {
  if (!judged) return `Solved in ${count(total, "move")}.`;
  const verdict = judged.better[0] ? `a mistake. Better: ${judged.better[0]}` : "best";
  return `Move ${played + 1}, ${judged.move}: ${verdict}.`;
}

function arrowsFor(judged?: Judged): Arrow[] {
  if (!judged) return [];
  const better = judged.better.map((move): Arrow => ({ move, kind: "best" }));
  return [{ move: judged.move, kind: better.length > 0 ? "mistake" : "best" }, ...better];
}
