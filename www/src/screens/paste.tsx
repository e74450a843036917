/** The Solver's fields for a position or a link, and for a goal. */
import type { Editor, Problem } from "knight-spirit";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { readings } from "../address";
import { lettersAt } from "../routes";
import { describeProblem, words } from "../words";
import type { Editing } from "./use-editor";

/** A web address, or the part from its `#`. A position may hold `#/` too, but no name follows it. */
const LINK = /https?:\/\/\S+|#\/(play|level|daily|solver|embed|learn|7th-guest)\S*/;

/** Gives `editor` the puzzle that `text` holds or links to. Throws if there is none. */
export function pasteInto(editor: Editor, text: string, goal?: string): void {
  const [link] = text.match(LINK) ?? [];
  const address = link && readings(link.replace(/^[^#]*/, "")).at(-1);
  if (address) editor.open(lettersAt(address), goal);
  else editor.paste(text, goal);
}

/** Why `pasteInto` threw. Only a link that names no puzzle throws an error with no code. */
export function describeRefusal(problem: Problem | undefined): string {
  return problem ? describeProblem(problem) : words().solver.noPuzzle;
}

type Props = Pick<Editing, "edit" | "refusal"> & { turned: boolean };

export function Paste({ turned, refusal, edit }: Props): JSX.Element {
  const { solver } = words();
  const [position, goal] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLTextAreaElement>(null)];
  // Spaces and tabs at either end may be squares, so the text is never trimmed.
  const textOf = ({ current }: typeof goal): string | undefined =>
    current?.value.trim() ? current.value : undefined;
  const readPosition = (): void => {
    const read = (goal?: string) => (editor: Editor) => {
      const text = textOf(position);
      if (text) pasteInto(editor, text, goal);
    };
    // If the position is refused with the goal but not by itself, the fault is the goal's.
    const both = read(textOf(goal));
    if (!edit(both, "position") && edit(read(), "position")) edit(both, "goal");
  };
  // The board may have been edited since the position was typed, so that is read again only if it
  // was refused.
  const readGoal = (): unknown =>
    refusal?.field === "position"
      ? readPosition()
      : edit((editor) => editor.setGoal(textOf(goal)), "goal");
  const field = { rows: 1, spellcheck: false, autocapitalize: "off" } as const;
  return (
    <>
      <label class="field">
        {turned ? solver.pasteTurned : solver.paste}
        <textarea
          ref={position}
          {...field}
          placeholder={turned ? "BBBBW/BBBWW/BB.WW/BBWWW/BWWWW" : "10110/01*11/10111/01001/00000"}
          aria-invalid={refusal?.field === "position"}
          onInput={readPosition}
        />
      </label>
      <label class="field">
        {solver.goalField}
        <textarea
          ref={goal}
          {...field}
          placeholder="swap"
          aria-invalid={refusal?.field === "goal"}
          onInput={readGoal}
        />
      </label>
    </>
  );
}
