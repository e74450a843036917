/** A finished game, move by move, with each mistake explained. */
import { IconAlertTriangle, IconRefresh, IconVectorTriangle } from "@tabler/icons-preact";
import type { Mistake, PuzzleView } from "knight-spirit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "../address";
import { Board } from "../board/board";
import type { Route } from "../board/overlay";
import { useUntangle } from "../board/use-untangle";
import { returnTo } from "../browser/history";
import { useKeys } from "../browser/keys";
import { towards, viewOf } from "../engine";
import { describeFlaw, describeReason } from "../game/reasons";
import { Button } from "../parts/button";
import { Figures, Stage } from "../parts/page";
import { describeWait, Status, type StatusProps, TryAgain } from "../parts/status";
import { Stepper } from "../parts/stepper";
import { savedPlayer } from "../player";
import { useAnswer } from "../search/client";
import { titleOf, words } from "../words";

interface Props {
  puzzle: PuzzleView;
  line: string[];
  turned: boolean;
}

export function Review({ puzzle, line, turned }: Props): JSX.Element {
  const { review: text, result, tools } = words();
  const reply = useAnswer(puzzle.letters, (searcher) => searcher.review(puzzle.letters, line));
  const review = reply.answer;
  const untangle = useUntangle(puzzle);
  useKeys({ l: puzzle.untangles ? untangle.toggle : undefined });
  const mistakes = review?.mistakes ?? [];

  const [sought, seek] = useState<number>();
  const played = sought ?? mistakes[0] ?? 0;
  const move = review && line[played];
  const position = review ? (review.positions[played] ?? puzzle.goal) : puzzle.start;
  const here = towards(puzzle, position);
  const isMistake = mistakes.includes(played);
  const mistake = useAnswer(isMistake && `${played}`, (searcher) =>
    searcher.mistake(here, move ?? ""),
  ).answer;

  const kind = review?.kinds[played];
  const comment = !review
    ? { lead: describeWait(reply) }
    : !move || !kind
      ? { lead: result.solved(line.length, false), text: [text.parIs(review.par, review.tally)] }
      : isMistake
        ? { lead: text.mistake(played + 1, move), ...(mistake && explain(mistake)) }
        : { lead: text.best(played + 1, move), text: [text.kinds[kind]] };

  const address = addressOf(puzzle, turned);
  const retry = (): void => {
    savedPlayer().change((player) => player.retry(line.slice(0, played)));
    returnTo(address);
  };
  const retryTool = { icon: IconRefresh, label: text.retry, name: text.retryFromHere };
  const nextMistake = mistakes.find((index) => index > played) ?? mistakes[0];

  return (
    <Stage
      kind="review"
      title={titleOf(puzzle)}
      detail={
        <>
          <b>{result.review}</b>
          <Button look="link" label={text.back} onPress={() => returnTo(address)} />
        </>
      }
      aside={
        <div class="row">
          {puzzle.untangles && (
            <Button
              look="icon"
              icon={IconVectorTriangle}
              label={tools.untangle}
              pressed={untangle.isOn}
              onPress={untangle.toggle}
            />
          )}
          <Figures
            of={{ Moves: line.length, Par: review?.par, Mistakes: review?.mistakes.length }}
          />
        </div>
      }
      board={
        <Board
          mode="look"
          view={viewOf(here, turned)}
          turned={turned}
          layout={untangle.layout}
          routes={routesFor(move, isMistake, mistake)}
        />
      }
    >
      <div class="message">
        <Status {...comment} />
        <TryAgain reply={reply} />
      </div>
      <Stepper
        moves={line}
        played={played}
        mistakes={review?.mistakes}
        onSeek={seek}
        more={[
          {
            icon: IconAlertTriangle,
            label: text.toMistake,
            name: text.nextMistake,
            disabled: nextMistake === undefined || nextMistake === played,
            onPress: () => seek(nextMistake),
          },
        ]}
        help={{
          note: text.countsAsHelp,
          tools: [{ ...retryTool, disabled: !move, onPress: retry }],
        }}
      />
    </Stage>
  );
}

function explain({ flaw, better }: Mistake): StatusProps {
  const contrast = [words().review.better(better.move), describeReason(better)];
  return { text: [describeFlaw(flaw)], contrast };
}

function routesFor(move: string | undefined, isMistake: boolean, mistake?: Mistake): Route[] {
  if (!move) return [];
  if (!mistake) return [{ moves: [move], kind: isMistake ? "mistake" : "best" }];
  return [
    { moves: mistake.better.route, kind: "best" },
    { moves: mistake.flaw.route, kind: "mistake" },
  ];
}
