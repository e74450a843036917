import type { EditorView, Problem } from "knight-spirit";
import { Editor } from "knight-spirit";
import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf } from "../bindings";
import type { Gestures } from "../board/use-gestures";

export interface Editing {
  view: EditorView;
  /** Set if the last change was refused. */
  refusal?: { problem?: Problem };
  edit: (change: (editor: Editor) => void) => void;
  /** A tap flips a knight. An empty square is tapped and then given a knight, and a drag exchanges. */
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

  const edit: Editing["edit"] = (change) => {
    select(undefined);
    try {
      change(editor);
      setState({ view: editor.view() });
    } catch (error) {
      setState({ view: editor.view(), refusal: { problem: problemOf(error) } });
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
