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
  /** Returns whether the change was accepted. */
  edit: (change: (editor: Editor) => void, field?: Field) => boolean;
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
    let refusal: Editing["refusal"];
    try {
      change(editor);
    } catch (error) {
      refusal = { problem: problemOf(error), field };
    }
    setState({ view: editor.view(), refusal });
    return !refusal;
  };
  const onDrag = (from: string, to: string): unknown => edit((editor) => editor.exchange(from, to));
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
