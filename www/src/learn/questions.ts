/** What the learning screen asks of its workers. A trace stays there, and is sent a frame at a time. */
import {
  Board,
  type MethodRun,
  runMethod,
  runSearch,
  type SearchRun,
  Trace,
  type TraceNode,
} from "knight-spirit";
import { lend } from "../bindings";
import { type Drawing, draw, type Room } from "./layout";
import { BUDGET, keyOf, type Setup } from "./setup";

/** All that is shown of one node. */
export interface Frame extends Drawing {
  setup: Setup;
  room: Room;
  run: SearchRun;
  node: TraceNode;
  /** From the start of its iteration to itself. */
  path: TraceNode[];
  /** Its parent's children, itself among them. */
  siblings: number[];
}

const MOST_REMEMBERED = 20_000;

let kept: { key: string; trace: Trace } | undefined;
const families = new Map<number, TraceNode[]>();
const methodRuns = new Map<string, MethodRun>();
const runs = new Map<string, SearchRun>();

function remember<Key, Value>(memory: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (memory.size > MOST_REMEMBERED) memory.clear();
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}

function traceOf(setup: Setup): Trace {
  const key = keyOf(setup);
  if (kept?.key !== key) {
    kept?.trace.free();
    // Cleared first, as making the next can fail.
    kept = undefined;
    families.clear();
    const options = { ...setup.options, nodes: BUDGET };
    kept = { key, trace: lend(Board.parse(setup.position), (board) => new Trace(board, options)) };
  }
  return kept.trace;
}

function childrenIn(trace: Trace, { index, size }: TraceNode): TraceNode[] {
  return remember(families, index, () => {
    const children = [];
    let child = trace.node(index + 1);
    for (; child && child.index < index + size; child = trace.node(child.index + child.size)) {
      children.push(child);
    }
    return children;
  });
}

export const questions = {
  /** The node of this index, or the last. A search whose first threshold is too high has none. */
  async frame(setup: Setup, index: number, room: Room): Promise<Frame | null> {
    const trace = traceOf(setup);
    const run = trace.result();
    const node = trace.node(Math.max(0, Math.min(index, run.nodes - 1)));
    if (!node) return null;
    const pathTo = (last?: TraceNode): TraceNode[] =>
      last
        ? [...pathTo(last.parent === undefined ? undefined : trace.node(last.parent)), last]
        : [];
    const path = pathTo(node);
    const childrenOf = (parent: TraceNode): TraceNode[] => childrenIn(trace, parent);
    const siblings = path
      .slice(-2, -1)
      .flatMap(childrenOf)
      .map(({ index }) => index);
    return { setup, room, run, node, path, siblings, ...draw(path, childrenOf, room) };
  },
  async run(setup: Setup): Promise<SearchRun> {
    const options = { ...setup.options, nodes: BUDGET };
    return remember(runs, keyOf(setup), () =>
      lend(Board.parse(setup.position), (board) => runSearch(board, options)),
    );
  },
  async method(position: string, name: string): Promise<MethodRun> {
    return remember(methodRuns, `${position} ${name}`, () =>
      lend(Board.parse(position), (board) => runMethod(name, board, BUDGET)),
    );
  },
};
