/** Picks the part of a search tree that fits round one node, and places it. */
import type { TraceNode } from "knight-spirit";

/** A node has at most this many children. */
export const MOST_MOVES = 8;

/** How many nodes fit across, at least `MOST_MOVES`, and how many down. */
export interface Room {
  columns: number;
  rows: number;
}

export interface Dot {
  node: TraceNode;
  /** In columns from the left, as is its parent's. */
  x: number;
  parentX?: number;
  /** It has children, which are not shown. */
  isFolded: boolean;
}

export interface Drawing {
  dots: Dot[];
  /** The depth of the top row, and the number of rows. */
  top: number;
  rows: number;
}

type Children = (node: TraceNode) => TraceNode[];

/** `path` leads from the start of an iteration to the current node. */
export function draw(path: TraceNode[], childrenOf: Children, room: Room): Drawing {
  const [root, current] = [path[0], path.at(-1)];
  if (!root || !current) return { dots: [], top: 0, rows: 1 };
  const rows = Math.min(root.threshold + 1, room.rows);
  // It scrolls by half its height, and so holds still for most steps.
  const stride = Math.ceil(rows / 2);
  const needed = Math.ceil((current.g + 2 - rows) / stride) * stride;
  const top = Math.max(0, Math.min(needed, root.threshold + 1 - rows));

  const dots: Dot[] = [];
  let row: Dot[] = [{ node: root, x: room.columns / 2, isFolded: root.size > 1 }];
  for (let g = 0; g < top + rows; g++) {
    if (g >= top) dots.push(...row);
    if (g + 1 === top + rows) break;
    const open = batchToOpen(row, current, childrenOf, room.columns);
    for (const dot of open) dot.isFolded = false;
    row = placeChildren(open, childrenOf, room.columns);
  }
  return { dots, top, rows };
}

/**
 * The whole row, if its children fit in the next. Else it is split into short runs, which keep the
 * edges short, and this is the run that the search has reached. The runs don't depend on the
 * current node, so the drawing seldom changes as it moves.
 */
function batchToOpen(row: Dot[], current: TraceNode, childrenOf: Children, columns: number): Dot[] {
  const parents = row.filter(({ isFolded }) => isFolded);
  if (countChildren(parents, childrenOf) <= columns) return parents;
  let [batch, width]: [Dot[], number] = [[], 0];
  for (const dot of parents) {
    const { length } = childrenOf(dot.node);
    if (width + length > MOST_MOVES) {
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

/** Each child wants to be under its parent. Sweeps both ways then push the crowded ones apart. */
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
