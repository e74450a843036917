/** Set up any puzzle, see its par, and step through its solutions. */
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
import type { Analysis, BoardView, EditorView } from "knight-spirit";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { absolute } from "../address";
import { Board } from "../board/board";
import { ARROWS, focusBoard } from "../board/focus";
import { Picture } from "../board/picture";
import { copy } from "../browser/clipboard";
import { go, rewriteAddress } from "../browser/history";
import { useKeys } from "../browser/keys";
import { ends, towards, viewOf } from "../engine";
import { Button, Tools } from "../parts/button";
import { Figures, Stage } from "../parts/page";
import { describeWait, Status, TryAgain } from "../parts/status";
import { Stepper } from "../parts/stepper";
import { savedPlayer } from "../player";
import { useAnswer } from "../search/client";
import { aboutFeatured, words } from "../words";
import { embedCode } from "./embed";
import { describeRefusal, Paste } from "./paste";
import { type Editing, useEditor } from "./use-editor";

/** A place in one of the optimal solutions. The board that was set up is not touched. */
interface Step {
  rank: number;
  played: number;
}

export function Solver({ opened, turned }: { opened: string; turned: boolean }): JSX.Element {
  const { solver: text, steps, tools, shelf } = words();
  const { view, refusal, edit, gestures } = useEditor(opened, turned);
  const { letters } = view.board;
  const isPuzzle = !view.problem && !refusal;
  const reply = useAnswer(isPuzzle && letters, (searcher) => searcher.analyse(letters));
  const analysis = reply.answer;
  const count = analysis?.solutionCount ?? 0;

  const [step, setStep] = useState<Step>();
  const paste: Editing["edit"] = (change, field) => {
    setStep(undefined);
    return edit(change, field);
  };
  const solution = useAnswer(step && `${letters} ${step.rank}`, (searcher) =>
    searcher.solution(letters, step?.rank ?? 0),
  ).answer;
  const next = step && solution?.moves[step.played];
  const seek = (played: number): void => setStep(step && { ...step, played });

  const address = `#/${turned ? "7th-guest" : "solver"}/${letters}`;
  useLayoutEffect(() => rewriteAddress(address), [address]);
  // An undo empties the fields, as they would no longer match the board.
  const [undos, setUndos] = useState(0);
  const undo = (): void => {
    if (view.canUndo) setUndos(undos + 1);
    edit((editor) => editor.undo());
  };
  const arrows = Object.fromEntries(ARROWS.map((key) => [key, focusBoard]));
  useKeys(step ? {} : { ...arrows, u: undo, "ctrl+z": undo });

  const comment = refusal
    ? {
        lead: refusal.field === "goal" ? text.refusedGoal : text.refused,
        text: [describeRefusal(refusal.problem)],
      }
    : step && solution
      ? {
          lead: next ? steps.move(step.played + 1, solution.moves.length, next) : steps.solved,
          text: [analysis?.isCountExact && count > 1 && text.rank(step.rank + 1, count)],
        }
      : {
          lead:
            analysis && !step
              ? summary(analysis)
              : describeWait({ problem: view.problem, ...reply }),
          text: [!view.goal && text.needsGoal],
        };
  const advice = gestures.selected ? text.fillGap : turned ? text.matchScreen : text.howToEdit;
  const stepped = step && solution?.positions[step.played];
  const best = analysis?.moves.filter((move) => move.best).map(({ move }) => move) ?? [];

  return (
    <Stage
      kind="solver"
      title={turned ? shelf.puzzles["7th-guest"].title : words().sections.solver}
      detail={<RelatedLinks view={view.board} turned={turned} />}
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
      more={
        <>
          <Paste key={undos} turned={turned} refusal={refusal} edit={paste} />
          <Classics />
        </>
      }
    >
      <div class="row goal" data-turned={turned || undefined}>
        {view.goal && <Picture position={view.board.goal} />}
        <p>{text.goal(goalName(view))}</p>
        {!view.goal && view.canSwap && !refusal && (
          <Button
            look="primary"
            label={text.swap}
            onPress={() => edit((editor) => editor.setGoal("swap"))}
          />
        )}
      </div>
      <div class="message">
        <Status {...comment} spoken={[!step && best.length > 0 && text.bestMoves(best)]} />
        <TryAgain reply={reply} />
        {!step && !refusal && view.goal && <p class="caption">{advice}</p>}
      </div>
      {step ? (
        <Stepper
          moves={solution?.moves ?? []}
          played={step.played}
          onSeek={seek}
          more={[
            count > 1 && {
              icon: IconArrowsShuffle,
              label: text.another,
              onPress: () => setStep({ rank: (step.rank + 1) % count, played: 0 }),
            },
            {
              icon: IconCopy,
              label: text.copy,
              name: text.copyMoves,
              disabled: !solution,
              onPress: () => copy(solution?.moves.join(" ") ?? ""),
            },
            { icon: IconPencil, label: text.edit, onPress: () => setStep(undefined) },
          ]}
        />
      ) : (
        <Tools
          of={[
            { icon: IconArrowBackUp, label: tools.undo, disabled: !view.canUndo, onPress: undo },
            {
              look: "primary tool",
              icon: IconRoute,
              label: text.solve,
              disabled: !analysis?.par,
              onPress: () => setStep({ rank: 0, played: 0 }),
            },
            {
              icon: IconPlayerPlay,
              label: text.play,
              disabled: !analysis?.par,
              onPress: () => go(`#/play/${letters}${turned ? "/turned" : ""}`),
            },
            {
              icon: IconLink,
              label: text.link,
              name: text.copyLink,
              disabled: Boolean(refusal),
              onPress: () => copy(absolute(address)),
            },
            {
              icon: IconCode,
              label: text.embed,
              name: text.copyEmbed,
              disabled: !analysis?.par,
              onPress: () => copy(embedCode(letters, turned)),
            },
          ]}
        />
      )}
    </Stage>
  );
}

function summary({ par, solutionCount, isCountExact }: Analysis): string {
  const { solver } = words();
  return par === 0 ? solver.isGoal : solver.worth(par, solutionCount, isCountExact);
}

function goalName({ goal }: EditorView): string {
  const { goals } = words().solver;
  if (goal?.kind !== "classic") return goals[goal?.kind ?? "none"];
  return aboutFeatured(goal.name)?.title ?? goals.other;
}

/** Links to the same board in the other orientation, and to its search. */
function RelatedLinks({ view, turned }: { view: BoardView; turned: boolean }): JSX.Element {
  const { solver } = words();
  return (
    <>
      {(turned || view.standard) && (
        <a class="link" href={`#/${turned ? "solver" : "7th-guest"}/${view.letters}`}>
          {turned ? solver.upright : solver.turn}
        </a>
      )}
      {/* The learning screen takes only a standard position, and a solved one shows it nothing. */}
      <a class="link" href={view.standard && !view.solved ? `#/learn/${view.letters}` : "#/learn"}>
        {solver.watch}
      </a>
    </>
  );
}

function Classics(): JSX.Element {
  const [classics] = useState(() =>
    savedPlayer()
      .read()
      .shelf()
      .filter(({ group }) => group === "classic"),
  );
  return (
    <nav class="classics" aria-labelledby="classics">
      <h2 id="classics">{words().solver.classics}</h2>
      {classics.map(({ name, letters }) => (
        <a
          key={name}
          class="button"
          href={name === "7th-guest" ? "#/7th-guest" : `#/solver/${letters}`}
        >
          {aboutFeatured(name)?.title}
        </a>
      ))}
    </nav>
  );
}
