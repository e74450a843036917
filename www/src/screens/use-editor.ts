import { Editor, type EditorView } from "knight-spirit";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { reason } from "../engine";

export interface Editing {
  view: EditorView;
  /** Why the last change was refused. */
  refusal?: string;
  /** Lets `change` act on the editor. If that throws, its reason follows the word `refused`. */
  edit: (refused: string, change: (editor: Editor) => void) => void;
}

/** An `Editor` that lives as long as the component. */
export function useEditor(position: string, turned: boolean): Editing {
  const editor = useMemo(() => new Editor(position, turned), [position, turned]);
  useLayoutEffect(() => () => editor.free(), [editor]);
  const [state, setState] = useState<Omit<Editing, "edit">>(() => ({ view: editor.view() }));
  const edit: Editing["edit"] = (refused, change) => {
    try {
      change(editor);
      setState({ view: editor.view() });
    } catch (error) {
      setState({ view: editor.view(), refusal: `${refused}: ${reason(error)}.` });
    }
  };
  return { ...state, edit };
}
