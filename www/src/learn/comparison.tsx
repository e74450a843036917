/** The methods on one position, with one budget. */
import type { JSX } from "preact";
import { useReply } from "../search/use-reply";
import { BUDGET } from "./setup";
import { words } from "./words";
import { workers } from "./workers";

export function Comparison({ position }: { position: string }): JSX.Element {
  const { title, about, columns, methods } = words().comparison;
  // On an easy position the solver's own row would repeat that of one of its bounds.
  const { lastAnswer: isAutoDistinct } = useReply(workers.counting, position, async (ask) => {
    const runs = ["auto", "misplaced", "patterns"].map((name) => ask.method(position, name));
    const [auto, ...others] = await Promise.all(runs);
    return others.every(({ nodes }) => nodes !== auto?.nodes);
  });
  const rows = Object.entries(methods).filter(([name]) => name !== "auto" || isAutoDistinct);
  return (
    <section class="card comparison" aria-labelledby="comparison">
      <h2 id="comparison">{title}</h2>
      <p class="aside">{about(BUDGET)}</p>
      <table style={{ "--decades": Math.log10(BUDGET) }}>
        <thead>
          <tr>
            {Object.values(columns).map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, label]) => (
            <Row key={name} position={position} name={name} label={label} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Row({
  position,
  name,
  label,
}: Record<"position" | "name" | "label", string>): JSX.Element {
  const { comparison, number, searching } = words();
  const reply = useReply(workers.counting, position, (ask) => ask.method(position, name));
  const run = reply.answer;
  const nodes = run && (run.solved ? number(run.nodes) : comparison.gaveUp);
  return (
    <tr data-method={name} data-gave-up={run?.solved === false || undefined}>
      <th scope="row">
        {label}
        <i style={{ "--length": Math.log10(run?.nodes || 1) }} />
      </th>
      <td>{reply.isWaiting ? searching : (nodes ?? "–")}</td>
      <td>{run && comparison.time(run.milliseconds)}</td>
    </tr>
  );
}
