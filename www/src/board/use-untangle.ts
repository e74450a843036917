import type { Layout, PuzzleView } from "knight-spirit";
import { useState } from "preact/hooks";
import { useAnswer } from "../search/client";

/** Untangle starts off for each puzzle, since it gives away how to think about a small board. */
export function useUntangle({ letters }: PuzzleView): {
  isOn: boolean;
  layout?: Layout;
  toggle: () => void;
} {
  const [isOn, setOn] = useState(false);
  const layout = useAnswer(isOn && letters, (searcher) => searcher.untangle(letters)).answer;
  return { isOn, layout, toggle: () => setOn(!isOn) };
}
