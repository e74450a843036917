/** The switches, each with the nodes that flipping it would give. */
import type { SearchRun } from "knight-spirit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useReply } from "../search/use-reply";
import { judge } from "./commentary";
import {
  BUDGET,
  CONTEST_LIMIT,
  keyOf,
  NO_LIMIT,
  type Options,
  PRESETS,
  preset,
  type Setup,
} from "./setup";
import { words } from "./words";
import { workers } from "./workers";

interface Props {
  setup: Setup;
  par?: number;
  onChange: (options: Options) => void;
}

function useRun(setup: Setup): { run?: SearchRun; isWaiting: boolean } {
  const { answer, isWaiting } = useReply(workers.counting, keyOf(setup), (ask) => ask.run(setup));
  return { run: answer, isWaiting };
}

export function SwitchBoard(props: Props): JSX.Element {
  const { switches } = words();
  const { options } = props.setup;
  const [isOpen, setOpen] = useState(false);
  const radios = (
    name: "bound" | "strategy" | "order",
    labels: Record<string, string>,
  ): JSX.Element => (
    <fieldset>
      <legend>{switches[name]}</legend>
      {Object.entries(labels).map(([value, label]) => (
        <Choice key={value} {...props} group={name} label={label} to={{ [name]: value }} />
      ))}
    </fieldset>
  );
  const flags = Object.keys(switches.flags) as (keyof typeof switches.flags)[];
  const isLimited = options.moves === CONTEST_LIMIT;
  return (
    <section class="card switches" aria-labelledby="switches">
      <h2 id="switches" tabIndex={-1}>
        {switches.title}
      </h2>
      <Result {...props} />
      <p class="aside">{switches.about}</p>
      <div class="groups">
        {radios("bound", switches.bounds)}
        <div>
          <fieldset>
            <legend>{switches.savings}</legend>
            {flags.map((flag) => (
              <Choice
                key={flag}
                {...props}
                label={switches.flags[flag]}
                isOn={options[flag]}
                to={{ [flag]: !options[flag] }}
              />
            ))}
            <p class="aside">{switches.whyParity}</p>
          </fieldset>
          <fieldset>
            <legend>{switches.presets}</legend>
            {PRESETS.map((name) => (
              <Choice
                key={name}
                {...props}
                group="preset"
                label={switches.preset[name]}
                to={preset(name)}
              />
            ))}
          </fieldset>
        </div>
      </div>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{switches.more}</summary>
        {isOpen && (
          <div class="groups">
            {radios("order", switches.orders)}
            <div>
              {radios("strategy", switches.strategies)}
              <Choice
                {...props}
                label={switches.contest}
                isOn={isLimited}
                to={{ moves: isLimited ? NO_LIMIT : CONTEST_LIMIT }}
              />
            </div>
          </div>
        )}
      </details>
    </section>
  );
}

function Result({ setup, par }: Props): JSX.Element {
  const { result, searching, stopped } = words();
  const { run, isWaiting } = useRun(setup);
  const absent = isWaiting ? searching : stopped;
  const verdict = run && par !== undefined ? judge(run, setup.options, par) : undefined;
  return (
    <p
      class="result"
      aria-live="polite"
      data-nodes={run?.nodes}
      data-wrong={verdict?.isWrong || undefined}
    >
      <strong>{run ? result.cost(run.nodes, run.nodes - run.iterations.length) : absent}</strong>{" "}
      {verdict?.text}
    </p>
  );
}

interface ChoiceProps extends Props {
  label: string;
  /** What pressing it changes. */
  to: Partial<Options>;
  /** A radio button has a group, and a checkbox is on or off. */
  group?: string;
  isOn?: boolean;
}

function Choice({ setup, par, onChange, label, to, group, isOn }: ChoiceProps): JSX.Element {
  const { switches, number } = words();
  const then = { ...setup, options: { ...setup.options, ...to } };
  const { run } = useRun(then);
  const count = !run ? "…" : run.outcome === "gave-up" ? switches.over(BUDGET) : number(run.nodes);
  const isWrong = run && par !== undefined && judge(run, then.options, par).isWrong;
  const note = isWrong ? switches.wrong : run?.outcome === "over-limit" && switches.stops;
  return (
    <label class="switch">
      <input
        type={group ? "radio" : "checkbox"}
        name={group}
        checked={isOn ?? keyOf(then) === keyOf(setup)}
        onChange={() => onChange(then.options)}
      />
      <span>{label}</span>{" "}
      <span class="count">
        {group ? count : (isOn ? switches.whenOff : switches.whenOn)(count)}{" "}
        {group && note && <small data-wrong={isWrong || undefined}>{note}</small>}
      </span>
    </label>
  );
}
