/** Set up any position, see what it is worth, and step through its solution. */
import {
  IconCircleDashed,
  IconContrast,
  IconLink,
  IconPencil,
  IconPlayerPlay,
  IconRoute,
} from "@tabler/icons-preact";
import { type Analysis, Board as Position } from "knight-spirit";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board, focusBoard } from "../board/board";
import { Picture } from "../board/picture";
import { viewOf } from "../engine";
import { copy } from "../files";
import { Button } from "../parts/button";
import { Figures, Stage } from "../parts/page";
import { Status } from "../parts/status";
import { Stepper } from "../parts/stepper";
import { absolute, go, rewriteAddress } from "../routes";
import { useAnswer } from "../search/client";
import { useGuide } from "../search/use-guide";
import { count, ends } from "../words";
import { Thinking } from "./thinking";
import { type Editing, useEditor } from "./use-editor";

type Tool = "flip" | "placeGap" | "play";

const ADVICE = {
  match: "Tap to match your screen, then Solve.",
  flip: "Tap a knight to change its colour.",
  placeGap: "Tap the square that should be empty.",
};

export function Solver(props: { position: string; turned: boolean }): JSX.Element {
  const { turned } = props;
  const { view, refusal, edit } = useEditor(props.position, turned);
  const { position, letters } = view.board;
  const [tool, setTool] = useState<Tool>("flip");
  const [copied, setCopied] = useState({ letters: "", text: "" });
  const analysis = useAnswer(position, (searcher) => searcher.analyse(position));
  const guide = useGuide(tool === "play" && position);

  const address = `#/${turned ? "7th-guest" : "solver"}/${letters}`;
  useLayoutEffect(() => {
    rewriteAddress(address);
  }, [address]);

  const apply = (squares: string[]): void =>
    edit("No move", (editor) => {
      for (const square of squares) editor[tool](square);
    });
  const worth = view.problem ? `Not a position yet: ${view.problem}.` : summary(analysis);
  const text = refusal ?? (tool === "play" ? (guide?.text ?? "Thinking…") : worth);
  const badges = analysis?.moves.map(({ move, parAfter, best }) => [
    ends(move).from,
    { value: parAfter, isBest: best },
  ]);

  const tools = [
    {
      label: "Colour",
      icon: IconContrast,
      pressed: tool === "flip",
      onPress: () => setTool("flip"),
    },
    {
      label: "Gap",
      icon: IconCircleDashed,
      pressed: tool === "placeGap",
      onPress: () => setTool("placeGap"),
    },
    {
      label: "Solve",
      look: "primary tool" as const,
      icon: IconRoute,
      disabled: !analysis?.par,
      onPress: () => setTool("play"),
    },
    {
      label: "Play it",
      icon: IconPlayerPlay,
      disabled: !position,
      onPress: () => go(`#/play/${letters}`),
    },
    {
      label: (copied.letters === letters && copied.text.replace(".", "")) || "Link",
      name: "Copy link",
      icon: IconLink,
      onPress: () => copy(absolute(address)).then((text) => setCopied({ letters, text })),
    },
  ];
  const stopStepping = (): void => {
    setTool("flip");
    focusBoard();
  };

  return (
    <Stage
      title={turned ? "The 7th Guest" : "Solver"}
      detail={
        <a class="link" href={turned ? `#/solver/${letters}` : "#/7th-guest"}>
          {turned ? "Upright solver" : "The 7th Guest"}
        </a>
      }
      aside={<Figures of={{ White: view.white, Black: view.black, Par: analysis?.par }} />}
      board={
        <Board
          view={view.board}
          turned={turned}
          plain={tool !== "play"}
          hidesStrays={tool !== "play"}
          hint={guide?.next}
          badges={tool === "play" ? undefined : Object.fromEntries(badges ?? [])}
          onTap={(square) => apply([square])}
        />
      }
      more={
        <>
          <Paste turned={turned} edit={edit} />
          <Thinking position={position} />
        </>
      }
    >
      <div class="beside">
        <div class="message">
          <Status text={text} waiting={!view.problem && !analysis} />
          {tool !== "play" && (
            <p class="caption">{turned && tool === "flip" ? ADVICE.match : ADVICE[tool]}</p>
          )}
        </div>
        {turned && (
          <figure class="goal">
            <Picture
              view={viewOf(Position.goal(), turned)}
              label="White at the top left, black at the bottom right"
            />
            <figcaption>Goal</figcaption>
          </figure>
        )}
      </div>
      {tool === "play" ? (
        <Stepper
          moves={guide?.moves}
          played={guide?.played}
          onSeek={(target) => apply(guide?.jumpsTo(target) ?? [])}
        >
          <Button look="tool" icon={IconPencil} label="Edit" onPress={stopStepping} />
        </Stepper>
      ) : (
        <div class="row controls">
          {tools.map((button) => (
            <Button key={button.icon} look="tool" {...button} />
          ))}
        </div>
      )}
    </Stage>
  );
}

function summary(analysis?: Analysis): string {
  if (!analysis) return "Thinking…";
  if (analysis.par === 0) return "This is the goal. Set up any position, or paste one.";
  const solutions = count(analysis.solutionCount, "optimal solution");
  return `Par ${analysis.par}, ${solutions}. Numbers show the par after each jump.`;
}

function Paste({ turned, edit }: { turned: boolean; edit: Editing["edit"] }): JSX.Element {
  const read = (text: string): void =>
    edit("Not a position", (editor) => text.trim() && editor.paste(text));
  return (
    <label class="paste">
      Paste a position{turned && ", as the game shows it"}
      <textarea
        rows={1}
        spellcheck={false}
        autocapitalize="off"
        placeholder={turned ? "BBBBW/BBBWW/BB.WW/BBWWW/BWWWW" : "10110/01*11/10111/01001/00000"}
        onInput={(event) => read(event.currentTarget.value)}
      />
    </label>
  );
}
