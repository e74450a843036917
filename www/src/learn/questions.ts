/** What the screen asks of its workers. A trace stays in its worker, which sends a frame at a time. */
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
import { type GridSize, layOut, type TreeLayout } from "./layout";
import { BUDGET, keyOf, type Setup } from "./setup";

/** All that the screen shows of one node. */
export interface Frame extends TreeLayout {
  setup: Setup;
  run: SearchRun;
  /** The index of each iteration's first node, and which iteration this node is in. */
  starts: number[];
  iteration: number;
  node: TraceNode;
  /** From the start of its iteration to itself. */
  path: TraceNode[];
  /** The indices of its parent's children, its own among them. */
  siblings: number[];
}

const CACHE_SIZE = 20_000;

let latest: { key: string; trace: Trace } | undefined;
const childLists = new Map<number, TraceNode[]>();
const runs = new Map<string, SearchRun>();

function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (cache.size > CACHE_SIZE) cache.clear();
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

function traceOf(setup: Setup): Trace {
  const key = keyOf(setup);
  if (latest?.key !== key) {
    latest?.trace.free();
    // Cleared first, as making the next trace can fail.
    latest = undefined;
    childLists.clear();
    const options = { ...setup.options, nodes: BUDGET };
    const trace = lend(Board.parse(setup.position), (board) => new Trace(board, options));
    latest = { key, trace };
  }
  return latest.trace;
}

function childrenIn(trace: Trace, { index, size }: TraceNode): TraceNode[] {
  return cached(childLists, index, () => {
    const children = [];
    let child = trace.node(index + 1);
    for (; child && child.index < index + size; child = trace.node(child.index + child.size)) {
      children.push(child);
    }
    return children;
  });
}

function pathIn(trace: Trace, node: TraceNode): TraceNode[] {
  const parent = node.parent === undefined ? undefined : trace.node(node.parent);
  return parent ? [...pathIn(trace, parent), node] : [node];
}

export const questions = {
  /** The node of this index. A search whose first threshold is over the limit has no nodes. */
  async frame(setup: Setup, index: number, grid: GridSize): Promise<Frame | null> {
    const trace = traceOf(setup);
    const [run, node] = [trace.result(), trace.node(index)];
    if (!node) return null;
    const starts = [0];
    for (const { nodes } of run.iterations.slice(0, -1)) starts.push((starts.at(-1) ?? 0) + nodes);
    const iteration = starts.findLastIndex((start) => start <= index);
    const path = pathIn(trace, node);
    const childrenOf = (parent: TraceNode): TraceNode[] => childrenIn(trace, parent);
    const parent = path.at(-2);
    const siblings = parent ? childrenOf(parent).map((child) => child.index) : [];
    const layout = layOut(path, childrenOf, grid);
    return { setup, run, starts, iteration, node, path, siblings, ...layout };
  },
  async run(setup: Setup): Promise<SearchRun> {
    const options = { ...setup.options, nodes: BUDGET };
    return cached(runs, keyOf(setup), () =>
      lend(Board.parse(setup.position), (it) => runSearch(it, options)),
    );
  },
  async method(position: string, name: string): Promise<MethodRun> {
    return lend(Board.parse(position), (board) => runMethod(name, board, BUDGET));
  },
};
