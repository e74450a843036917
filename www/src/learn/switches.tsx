/** The search's switches. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice, type ChoiceContext } from "./choice";
import { CONTEST_LIMIT, NO_LIMIT } from "./setup";
import { words } from "./words";

export function Switches(context: ChoiceContext): JSX.Element {
  const { switches } = words();
  const { options } = context.setup;
  const isLimited = options.moves === CONTEST_LIMIT;
  // The folded switches run their searches only once they are shown.
  const [isOpen, setOpen] = useState(false);
  const group = (name: keyof typeof switches.values): JSX.Element => (
    <fieldset key={name}>
      <legend>{switches.groups[name]}</legend>
      {Object.entries(switches.values[name]).map(([value, label]) => (
        <Choice key={value} {...context} to={{ [name]: value }}>
          {label}
        </Choice>
      ))}
    </fieldset>
  );
  return (
    <section class="card switches" aria-labelledby="switches">
      <h2 id="switches" tabIndex={-1}>
        {switches.title}
      </h2>
      <p>{switches.about}</p>
      {group("bound")}
      <fieldset>
        <legend>{switches.groups.pruning}</legend>
        {(["parity", "neverBack", "boundsStart"] as const).map((name) => (
          <Choice key={name} {...context} isOn={options[name]} to={{ [name]: !options[name] }}>
            {switches[name]}
          </Choice>
        ))}
        <Choice {...context} isOn={isLimited} to={{ moves: isLimited ? NO_LIMIT : CONTEST_LIMIT }}>
          {switches.contest}
        </Choice>
      </fieldset>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{switches.more}</summary>
        {isOpen && [group("strategy"), group("order")]}
      </details>
    </section>
  );
}
