/** The WebAssembly module. It is fetched and compiled once, and shared with the workers. */

import wasmUrl from "knight-spirit.wasm?url";
import init, { Board, type BoardView } from "knight-spirit";
import { lend } from "./bindings";

/** Available once `loadEngine` has finished. */
export let compiledModule: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  const { ok, status, body } = await fetch(wasmUrl);
  if (!ok) throw new Error(`the module's request failed with status ${status}`);
  // Streaming needs this type, which not every static server sends.
  const headers = { "Content-Type": "application/wasm" };
  compiledModule = await WebAssembly.compileStreaming(new Response(body, { headers }));
  await init({ module_or_path: compiledModule });
}

/** Lends a board to `use`, then frees it. Text is a standard position, or the letters of a link. */
export function withBoard<T>(source: string | Board, use: (board: Board) => T): T {
  return lend(typeof source === "string" ? Board.parse(source) : source, use);
}

export function viewOf(source: string | Board, turned = false): BoardView {
  return withBoard(source, (board) => board.view(turned));
}

/** The puzzle of reaching the same goal from another `position`, as `withBoard` reads it. */
export function towards({ goal }: { goal: string }, position: string): string {
  return `${position}/to/${goal}`;
}

/** `e5-c4` as its two squares. */
export function ends(move: string): { from: string; to: string } {
  return { from: move.slice(0, 2), to: move.slice(3) };
}
