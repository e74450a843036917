/** How the solver thinks: an explanation, and what each method spends on this position. */
import { type MethodRun, methodNames } from "knight-spirit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { disposableThread } from "../search/client";
import { grouped } from "../words";

/** This also caps memory: bidirectional search holds at most 8 bytes a node. */
const NODE_CAP = 3_000_000;
/** The solver's own method counts a node for each position of its table, which is 39 MB at most. */
const TABLE_CAP = 100_000_000;

export function Thinking({ position }: { position: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="thinking" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>How the solver thinks</summary>
      {isOpen && position && <Chart key={position} position={position} />}
      <p>
        It tries every line of a given length, then longer ones, and drops a line as soon as a lower
        bound proves that it can't finish in time. That is IDA*. The better the bound, the fewer
        positions, or nodes, it has to look at. Counting the knights astray is a weak bound; a table
        of simplified boards is a strong one. For the deepest boards it maps all 67,603,900
        positions once, and looks the answer up.
      </p>
    </details>
  );
}

function Chart({ position }: { position: string }): JSX.Element {
  const [runs, setRuns] = useState<MethodRun[]>([]);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const thread = disposableThread();
    const runAll = async (): Promise<void> => {
      for (const name of methodNames()) {
        const cap = name === "auto" ? TABLE_CAP : NODE_CAP;
        const run = await thread.ask((searcher) => searcher.runMethod(position, name, cap));
        setRuns((earlier) => [...earlier, run]);
      }
    };
    runAll()
      .catch(() => setFailed(true))
      .finally(() => thread.stop());
    return () => thread.stop();
  }, [position]);

  const width = (nodes: number): string => `${(100 * Math.log(nodes + 1)) / Math.log(TABLE_CAP)}%`;
  return (
    <table class="chart" aria-busy={!hasFailed && runs.length < methodNames().length}>
      <caption>
        {hasFailed ? "The comparison stopped early." : "Nodes for this position, on a log scale"}
      </caption>
      <tbody>
        {runs.map(({ title, solved, nodes }) => (
          <tr key={title} data-gave-up={!solved || undefined} style={{ "--bar": width(nodes) }}>
            <th scope="row">{title}</th>
            <td>{`${solved ? "" : "gave up at "}${grouped(nodes)}`}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
