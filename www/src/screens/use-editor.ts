import type { EditorView, Problem } from "knight-spirit";
import { Editor } from "knight-spirit";
import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf } from "../bindings";
import type { Gestures } from "../board/use-gestures";

type Field = "position" | "goal";

export interface Editing {
  view: EditorView;
  /** Set if the last change was refused, with the field that it came from. */
  refusal?: { problem?: Problem; field?: Field };
  edit: (change: (editor: Editor) => void, field?: Field) => void;
  /** A tap changes a knight's colour. A drag, or a tap on an empty square and then another, moves one. */
  gestures: Gestures & { selected?: string };
}

/** An `Editor` that lives as long as the component. */
export function useEditor(letters: string, turned: boolean): Editing {
  const [editor] = useState(() => new Editor(letters, turned));
  useLayoutEffect(() => () => editor.free(), []);
  const [state, setState] = useState<Pick<Editing, "view" | "refusal">>(() => ({
    view: editor.view(),
  }));
  const [selected, select] = useState<string>();

  const edit: Editing["edit"] = (change, field) => {
    select(undefined);
    try {
      change(editor);
      setState({ view: editor.view() });
    } catch (error) {
      setState({ view: editor.view(), refusal: { problem: problemOf(error), field } });
    }
  };
  const onDrag = (from: string, to: string): void => edit((editor) => editor.exchange(from, to));
  const onTap = (square: string): void => {
    const isEmpty = state.view.board.squares.some(({ name, knight }) => name === square && !knight);
    if (selected) onDrag(selected, square);
    else if (isEmpty) select(square);
    else edit((editor) => editor.flip(square));
  };
  return {
    ...state,
    edit,
    gestures: { selected, onTap, onDrag, onCancel: () => select(undefined) },
  };
}
