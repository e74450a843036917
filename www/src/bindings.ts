/** Helpers for the WebAssembly module's objects and errors. */
import type { Problem } from "knight-spirit";

/** Lends an object to `use`, then frees it. */
export function lend<Lent extends { free: () => void }, T>(
  object: Lent,
  use: (object: Lent) => T,
): T {
  try {
    return use(object);
  } finally {
    object.free();
  }
}

/** The code and fields of one of the engine's errors, as plain data. */
export function problemOf(error: unknown): Problem | undefined {
  const isCoded = error instanceof Error && "code" in error && typeof error.code === "string";
  return isCoded ? ({ ...error } as unknown as Problem) : undefined;
}
