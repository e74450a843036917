/** The Solver's fields for a position or a link, and for a goal. */
import { type Editor, Player, type Problem, today } from "knight-spirit";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Address, readings } from "../address";
import { lend } from "../bindings";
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

/** The letters of the puzzle that an address opens. Throws if it opens none. */
function lettersAt({ name = "", argument }: Address): string {
  // The learning screen's lesson and switches each have a hyphen.
  const parts = argument.split("/").filter((part) => name !== "learn" || !part.includes("-"));
  const letters = parts.join("/");
  if (letters && ["play", "solver", "embed", "learn", "7th-guest"].includes(name)) return letters;
  // A player of its own leaves the visitor's saves alone.
  return lend(new Player(), (player) => {
    if (name === "daily") player.openDaily(argument || today());
    else if (name === "level") player.openLevel(Number(argument));
    else {
      const classic = player.shelf().find((puzzle) => puzzle.name === name);
      if (classic) return classic.letters;
      throw new Error("the address names no puzzle");
    }
    return player.game().puzzle.letters;
  });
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
  const readPosition = (): void =>
    edit((editor) => {
      const text = textOf(position);
      if (text) pasteInto(editor, text, textOf(goal));
    }, "position");
  // The board may have been edited since the position was typed, so that is read again only if it
  // was refused.
  const readGoal = (): void =>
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
