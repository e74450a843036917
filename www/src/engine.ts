/** The module on the page's own thread: the whole package but its searches. */

import wasmUrl from "knight-spirit.wasm?url";
import type { BoardView } from "knight-spirit";
import init, { Board } from "knight-spirit";
import { compile, lend } from "./bindings";

export async function loadEngine(): Promise<void> {
  await init({ module_or_path: await compile(wasmUrl) });
}

/** Lends a board to `use`, then frees it. Text is a standard position, or the letters of a link. */
export function withBoard<T>(source: string | Board, use: (board: Board) => T): T {
  return lend(typeof source === "string" ? Board.parse(source) : source, use);
}

export function viewOf(source: string | Board, turned = false): BoardView {
  return withBoard(source, (board) => board.view(turned));
}

/** The puzzle of reaching the goal of `view` from another `position`, as `withBoard` reads it. */
export function towards({ goal }: BoardView, position: string): string {
  return `${position}/to/${goal}`;
}

/** `e5-c4` as its two squares. */
export function ends(move: string): { from: string; to: string } {
  return { from: move.slice(0, 2), to: move.slice(3) };
}
