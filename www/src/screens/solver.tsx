/** Set up any puzzle, see what it is worth, and step through its solutions. */
import {
  IconArrowBackUp,
  IconArrowsShuffle,
  IconCode,
  IconCopy,
  IconLink,
  IconPencil,
  IconPlayerPlay,
  IconRoute,
} from "@tabler/icons-preact";
import type { Analysis, BoardView } from "knight-spirit";
import { Board as Puzzle } from "knight-spirit";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { absolute } from "../address";
import { Board } from "../board/board";
import { ARROWS, focusBoard } from "../board/focus";
import { copy } from "../browser/clipboard";
import { go, rewriteAddress } from "../browser/history";
import { useKeys } from "../browser/keys";
import { ends, towards, viewOf } from "../engine";
import { Button } from "../parts/button";
import { Figures, Stage } from "../parts/page";
import { Status } from "../parts/status";
import { Stepper } from "../parts/stepper";
import { useAnswer } from "../search/client";
import { describeProblem, words } from "../words";
import { embedCode } from "./embed";
import { Paste } from "./paste";
import { type Editing, useEditor } from "./use-editor";

/** A place in one of the optimal solutions. The board that was set up is not touched. */
interface Step {
  rank: number;
  played: number;
}

export function Solver({
  letters: opened,
  turned,
}: {
  letters: string;
  turned: boolean;
}): JSX.Element {
  const { solver: text, steps, tools, thinking, shelf } = words();
  const { view, refusal, edit, gestures } = useEditor(opened, turned);
  const { letters } = view.board;
  const isPuzzle = !view.problem && !refusal;
  const { answer: analysis, problem } = useAnswer(isPuzzle && letters, (searcher) =>
    searcher.analyse(letters),
  );

  const [step, setStep] = useState<Step>();
  const paste: Editing["edit"] = (change) => {
    setStep(undefined);
    edit(change);
  };
  const solution = useAnswer(step && `${letters} ${step.rank}`, (searcher) =>
    searcher.solution(letters, step?.rank ?? 0),
  ).answer;
  const next = step && solution?.moves[step.played];
  const seek = (played: number): void => setStep(step && { ...step, played });

  const address = `#/${turned ? "7th-guest" : "solver"}/${letters}`;
  useLayoutEffect(() => rewriteAddress(address), [address]);
  const undo = (): void => edit((editor) => editor.undo());
  const arrows = Object.fromEntries(ARROWS.map((key) => [key, focusBoard]));
  useKeys(step ? {} : { ...arrows, u: undo, "ctrl+z": undo });

  const trouble = view.problem ?? problem;
  const comment = refusal
    ? { lead: text.refused, text: [describeProblem(refusal.problem)] }
    : step && solution
      ? {
          lead: next ? steps.move(step.played + 1, solution.moves.length, next) : steps.solved,
          text: [
            analysis?.isCountExact &&
              analysis.solutionCount > 1 &&
              text.rank(step.rank + 1, analysis.solutionCount),
          ],
        }
      : {
          lead: trouble
            ? describeProblem(trouble)
            : analysis && !step
              ? summary(analysis)
              : thinking,
        };
  const advice = gestures.selected ? text.fillGap : turned ? text.matchScreen : text.howToEdit;
  const stepped = step && solution?.positions[step.played];
  const best = analysis?.moves.filter((move) => move.best).map(({ move }) => move) ?? [];

  return (
    <Stage
      kind="solver"
      title={turned ? shelf.puzzles["7th-guest"].title : words().sections.solver}
      detail={<Sisters view={view.board} turned={turned} />}
      aside={<Figures of={{ Par: analysis?.par }} />}
      board={
        stepped ? (
          <Board
            mode="look"
            view={viewOf(towards(view.board, stepped), turned)}
            turned={turned}
            hint={next}
            onTap={(square) => next && square === ends(next).from && seek(step.played + 1)}
            onCancel={() => setStep(undefined)}
          />
        ) : (
          <Board
            mode="edit"
            view={view.board}
            turned={turned}
            best={best.map((move) => ends(move).from)}
            {...gestures}
          />
        )
      }
      more={<Paste turned={turned} edit={paste} />}
    >
      <div class="message">
        <Status {...comment} spoken={[!step && best.length > 0 && text.bestMoves(best)]} />
        {!step && !refusal && <p class="caption">{advice}</p>}
      </div>
      {step ? (
        <Stepper moves={solution?.moves ?? []} played={step.played} onSeek={seek}>
          {analysis && analysis.solutionCount > 1 && (
            <Button
              look="tool"
              icon={IconArrowsShuffle}
              label={text.another}
              onPress={() => setStep({ rank: (step.rank + 1) % analysis.solutionCount, played: 0 })}
            />
          )}
          <Button
            look="tool"
            icon={IconCopy}
            label={text.copy}
            name={text.copyMoves}
            disabled={!solution}
            onPress={() => copy(solution?.moves.join(" ") ?? "")}
          />
          <Button
            look="tool"
            icon={IconPencil}
            label={text.edit}
            onPress={() => setStep(undefined)}
          />
        </Stepper>
      ) : (
        <div class="row tools">
          <Button
            look="tool"
            icon={IconArrowBackUp}
            label={tools.undo}
            disabled={!view.canUndo}
            onPress={undo}
          />
          <Button
            look="primary tool"
            icon={IconRoute}
            label={text.solve}
            disabled={!analysis?.par}
            onPress={() => setStep({ rank: 0, played: 0 })}
          />
          <Button
            look="tool"
            icon={IconPlayerPlay}
            label={text.play}
            disabled={!analysis?.par}
            onPress={() => go(`#/play/${letters}${turned ? "/turned" : ""}`)}
          />
          <Button
            look="tool"
            icon={IconLink}
            label={text.link}
            name={text.copyLink}
            onPress={() => copy(absolute(address))}
          />
          <Button
            look="tool"
            icon={IconCode}
            label={text.embed}
            name={text.copyEmbed}
            disabled={!analysis?.par}
            onPress={() => copy(embedCode(letters))}
          />
        </div>
      )}
    </Stage>
  );
}

function summary({ par, solutionCount, isCountExact }: Analysis): string {
  const { solver } = words();
  return par === 0 ? solver.isGoal : solver.worth(par, solutionCount, isCountExact);
}

/** The same board the other way up, and its search. */
function Sisters({ view, turned }: { view: BoardView; turned: boolean }): JSX.Element {
  const { solver, shelf } = words();
  // A board that nobody has set up yet gives way to the game's own, as does another puzzle.
  const isSetUp = !view.solved && view.goal === viewOf(Puzzle.goal()).goal;
  const carried = isSetUp ? `/${view.letters}` : "";
  return (
    <>
      <a class="link" href={turned ? `#/solver/${view.letters}` : `#/7th-guest${carried}`}>
        {turned ? solver.upright : shelf.puzzles["7th-guest"].title}
      </a>
      <a class="link" href={`#/learn${view.standard ? carried : ""}`}>
        {solver.watch}
      </a>
    </>
  );
}
