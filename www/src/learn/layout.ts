/** Picks the part of a search tree that fits around the current node, and places its nodes. */
import type { TraceNode } from "knight-spirit";

export const MOST_CHILDREN = 8;

/** How many nodes fit across, at least `MOST_CHILDREN`, and how many down. */
export interface GridSize {
  columns: number;
  rows: number;
}

export interface Dot {
  node: TraceNode;
  /** The node's column, and its parent's. Either may be a fraction. */
  x: number;
  parentX?: number;
  /** Whether it has children that are not shown. */
  isFolded: boolean;
}

export interface TreeLayout extends GridSize {
  dots: Dot[];
  /** The depth of the top row. */
  top: number;
}

type Children = (node: TraceNode) => TraceNode[];

/** `path` leads from the start of an iteration to the current node. */
export function layOut(path: TraceNode[], childrenOf: Children, grid: GridSize): TreeLayout {
  const [root, current] = [path[0], path.at(-1)];
  if (!root || !current) return { ...grid, dots: [], top: 0 };
  const rows = Math.min(root.threshold + 1, grid.rows);
  // The view scrolls by half its height, so most steps don't move it.
  const stride = Math.floor(rows / 2) || 1;
  const needed = Math.ceil((current.g + 2 - rows) / stride) * stride;
  const top = Math.max(0, Math.min(needed, root.threshold + 1 - rows));

  const dots: Dot[] = [];
  let row: Dot[] = [{ node: root, x: grid.columns / 2, isFolded: root.size > 1 }];
  for (let g = 0; g < top + rows; g++) {
    if (g >= top) dots.push(...row);
    if (g + 1 === top + rows) break;
    const open = nodesToUnfold(row, current, childrenOf, grid.columns);
    for (const dot of open) dot.isFolded = false;
    row = placeChildren(open, childrenOf, grid.columns);
  }
  return { ...grid, rows, dots, top };
}

/**
 * The nodes of `row` whose children are drawn: all, if those fit in one row. Otherwise `row` is split
 * into small batches, which keeps the edges short, and the batch that the search has reached is
 * unfolded. The batches don't depend on the current node, so most steps change no positions.
 */
function nodesToUnfold(
  row: Dot[],
  current: TraceNode,
  childrenOf: Children,
  columns: number,
): Dot[] {
  const parents = row.filter(({ isFolded }) => isFolded);
  if (countChildren(parents, childrenOf) <= columns) return parents;
  let [batch, width]: [Dot[], number] = [[], 0];
  for (const dot of parents) {
    const { length } = childrenOf(dot.node);
    if (width + length > MOST_CHILDREN) {
      if (dot.node.index > current.index) break;
      [batch, width] = [[], 0];
    }
    batch.push(dot);
    width += length;
  }
  return batch;
}

function countChildren(parents: Dot[], childrenOf: Children): number {
  return parents.reduce((sum, { node }) => sum + childrenOf(node).length, 0);
}

/** Centres children under their parent, then pushes overlapping ones apart, from each side. */
function placeChildren(parents: Dot[], childrenOf: Children, columns: number): Dot[] {
  const count = countChildren(parents, childrenOf);
  const spacing = Math.min(columns / count, parents[0]?.node.g === 0 ? columns / 4 : 1.3);
  const row = parents.flatMap(({ node, x: parentX }) =>
    childrenOf(node).map((child, nth, { length }) => {
      const x = parentX + (nth - (length - 1) / 2) * spacing;
      return { node: child, x, parentX, isFolded: child.size > 1 };
    }),
  );
  let [left, right] = [-spacing / 2, columns + spacing / 2];
  for (const dot of row) {
    dot.x = Math.max(dot.x, left + spacing);
    left = dot.x;
  }
  for (const dot of [...row].reverse()) {
    dot.x = Math.min(dot.x, right - spacing);
    right = dot.x;
  }
  return row;
}
