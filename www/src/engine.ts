/** The WebAssembly module, and the care that its objects need. */
import init, { Board, type BoardView } from "knight-spirit";
import wasmUrl from "../../pkg/knight_spirit_bg.wasm?url";

/** Gives the compiled module, so that workers run the very same code without fetching it. */
export async function loadEngine(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(response.statusText);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  return module;
}

/** Lends a board to `use`, then frees it. */
export function withBoard<T>(source: string | Board, use: (board: Board) => T): T {
  const board = typeof source === "string" ? Board.parse(source) : source;
  try {
    return use(board);
  } finally {
    board.free();
  }
}

export function viewOf(source: string | Board, turned = false): BoardView {
  return withBoard(source, (board) => board.view(turned));
}

/** The engine's errors are plain sentences about what was wrong. */
export function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
