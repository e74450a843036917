/** The choice of a position to search. */
import { Editor } from "knight-spirit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lend, problemOf } from "../bindings";
import { viewOf } from "../engine";
import { Button } from "../parts/button";
import { describeRefusal, pasteInto } from "../screens/paste";
import { words as mainWords } from "../words";
import { EXAMPLES } from "./setup";
import { words } from "./words";

interface Props {
  position: string;
  onChange: (position: string) => void;
}

export function Position({ position, onChange }: Props): JSX.Element {
  const say = words().position;
  // What was typed stays as it is, for as long as it belongs to the position on the board.
  const [typed, setTyped] = useState<{
    text: string;
    beside: string;
    error?: string;
  }>();
  const draft = typed?.beside === position ? typed : undefined;
  const read = (text: string): void => {
    const refuse = (error: string): void =>
      setTyped({ text, beside: position, error: text.trim() && error });
    try {
      const { board, problem } = lend(new Editor(position), (editor) => {
        pasteInto(editor, text);
        return editor.view();
      });
      if (board.standard) {
        setTyped({ text, beside: board.position });
        onChange(board.position);
      } else {
        refuse(problem ? describeRefusal(problem) : mainWords().solver.standardOnly);
      }
    } catch (error) {
      refuse(describeRefusal(problemOf(error)));
    }
  };
  return (
    <section class="card position" aria-labelledby="position">
      <h2 id="position">{say.title}</h2>
      <div class="row">
        {(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((name) => (
          <Button
            key={name}
            label={say.examples[name]}
            pressed={position === EXAMPLES[name]}
            onPress={() => read(EXAMPLES[name].replaceAll("/", "\n"))}
          />
        ))}
      </div>
      <label class="field">
        {say.field}
        <textarea
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          value={draft?.text ?? position.replaceAll("/", "\n")}
          aria-invalid={Boolean(draft?.error)}
          onInput={({ currentTarget }) => read(currentTarget.value)}
        />
      </label>
      <p class="problem" aria-live="polite">
        {draft?.error}
      </p>
      <a class="link" href={`#/solver/${viewOf(position).letters}`}>
        {say.edit}
      </a>
    </section>
  );
}
