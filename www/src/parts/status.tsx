import type { JSX } from "preact";
import { tableProgress } from "../search/client";

interface Props {
  /** Shown and announced. */
  text?: string;
  /** Announced alone, as the board already shows it. */
  spoken?: string;
  /** Whether an answer from the solver is awaited. */
  waiting?: boolean;
}

/** What just happened. A screen keeps its one `Status` mounted, or changes would go unannounced. */
export function Status({ text, spoken, waiting }: Props): JSX.Element {
  const share = waiting ? tableProgress.value : undefined;
  const work =
    share === null ? "Memory is short, so this takes longer…" : "Mapping every position…";
  const shown = share === undefined ? text : work;
  return (
    <div class={shown ? "status" : "status unseen"}>
      <p role="status">
        {shown} <span class="unseen">{spoken}</span>
      </p>
      {share !== undefined && <progress aria-label="Solver" value={share ?? undefined} />}
    </div>
  );
}
