/** One choice of how to search, with the number of nodes that the search would take with it. */
import {
  IconCircle,
  IconCircleDotFilled,
  IconSquare,
  IconSquareCheckFilled,
} from "@tabler/icons-preact";
import type { ComponentChildren, JSX } from "preact";
import { useReply } from "../search/use-reply";
import { describeResult } from "./commentary";
import { BUDGET, keyOf, type Options, type Setup } from "./setup";
import { words } from "./words";
import { workers } from "./workers";

export interface ChoiceContext {
  setup: Setup;
  par?: number;
  onChange: (options: Options) => void;
}

interface Props extends ChoiceContext {
  /** What pressing it changes. */
  to: Partial<Options>;
  /** Only for a switch that is on or off. The others are one choice of several. */
  isOn?: boolean;
  children: ComponentChildren;
}

/** A button, since a radio button with the focus would take the arrow keys that step the search. */
export function Choice({ setup, par, onChange, to, isOn, children }: Props): JSX.Element {
  const { switches } = words();
  const changed = { ...setup, options: { ...setup.options, ...to } };
  const reply = useReply(workers.counting, keyOf(changed), (ask) => ask.run(changed));
  const run = reply.answer;
  const count = run ? countOf(run.nodes, run.outcome === "gave-up") : reply.isWaiting ? "…" : "–";
  const isWrong = run && par !== undefined && describeResult(run, changed.options, par).isWrong;
  const note = isWrong ? switches.wrong : run?.outcome === "over-limit" && switches.stops;
  const isFlag = isOn !== undefined;
  const isPressed = isOn ?? keyOf(changed) === keyOf(setup);
  const [Off, On] = isFlag
    ? [IconSquare, IconSquareCheckFilled]
    : [IconCircle, IconCircleDotFilled];
  return (
    <button
      type="button"
      class="row choice"
      style={barOf(run?.nodes)}
      aria-pressed={isPressed}
      onClick={() => onChange(changed.options)}
    >
      {isPressed ? <On aria-hidden /> : <Off aria-hidden />}
      <span>{children}</span>{" "}
      <span class="count">
        {isFlag ? (isOn ? switches.whenOff : switches.whenOn)(count) : count}{" "}
        {!isFlag && note && <small data-wrong={isWrong || undefined}>{note}</small>}
      </span>
    </button>
  );
}

export function countOf(nodes: number, hasGivenUp: boolean): string {
  return hasGivenUp ? `> ${words().number(BUDGET)}` : words().number(nodes);
}

/** The length of a row's bar, which is logarithmic and full at the budget. */
export function barOf(nodes?: number): JSX.CSSProperties {
  return { "--filled": `${(100 * Math.log(nodes || 1)) / Math.log(BUDGET)}%` };
}
