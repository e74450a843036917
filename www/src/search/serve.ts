/** The worker's side of a `Connection`. */
import { expose } from "comlink";
import { initSync } from "knight-spirit";

export type Start = typeof start;

async function start(module: WebAssembly.Module, lock: string): Promise<void> {
  initSync({ module });
  // The worker holds the lock while it lives, so the page notices even a death that fires no event.
  await new Promise<void>((held) => {
    const forever = (): Promise<never> => new Promise(() => held());
    (navigator.locks?.request(lock, forever) ?? Promise.reject()).catch(held);
  });
}

export function serve(questions: object): void {
  expose({ ...questions, start });
}
