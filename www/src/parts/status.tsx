import type { JSX } from "preact";
import type { Reply } from "../search/client";
import { describeProblem, words } from "../words";
import type { Sentences } from "../words/format";
import { Button } from "./button";
import { Sentence } from "./sentence";

export interface StatusProps {
  /** Shown in bold, and announced. */
  lead?: Sentences[number];
  /** Shown after it, and announced. */
  text?: Sentences;
  /** Shown on a line of its own, and announced: what the alternative would do. */
  contrast?: Sentences;
  /** Only announced, since the board already shows it. */
  spoken?: Sentences;
}

/** What just happened. A screen keeps its one `Status` mounted, or changes would go unannounced. */
export function Status({ lead, text = [], contrast, spoken = [] }: StatusProps): JSX.Element {
  const { join } = words();
  const [first, shown] = [join([lead]), join([lead, ...text])];
  return (
    <p role="status" class={shown ? "status" : "status unseen"}>
      {first && (
        <strong>
          <Sentence>{first}</Sentence>
        </strong>
      )}
      <Sentence>{shown.slice(first.length)}</Sentence>{" "}
      {contrast && (
        <span class="contrast">
          <Sentence>{join(contrast)}</Sentence>{" "}
        </span>
      )}
      <span class="unseen">{join(spoken)}</span>
    </p>
  );
}

/** Why the solver has given no answer, or how far it has got. */
export function describeWait({ problem, progress }: Reply<unknown>): string {
  const share = progress === undefined ? "" : ` ${Math.floor(progress * 10) * 10}%`;
  return problem ? describeProblem(problem) : words().thinking + share;
}

/** A button to ask the solver again, if it stopped without an answer. */
export function TryAgain({ reply }: { reply: Reply<unknown> }): JSX.Element | null {
  if (reply.problem?.code !== "stopped") return null;
  return (
    <div class="row offers">
      <Button look="link" label={words().tryAgain} onPress={reply.retry} />
    </div>
  );
}
