/** The page's side of searching: one lasting worker, replaced if it dies. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { notify } from "../notices";
import { type Question, SearchThread } from "./thread";

/** The share of the exact table that is built, `null` if its memory was refused, or else unset. */
export const tableProgress = signal<number | null | undefined>(undefined);

let module: WebAssembly.Module;
let thread: SearchThread | undefined;

export function startSearching(compiled: WebAssembly.Module): void {
  module = compiled;
  // Started now, so that the first hint does not wait for it. A failure shows when one is asked.
  ask(async () => {}).catch(() => {});
}

/** A worker for work that must not delay a hint. The caller stops it. */
export function disposableThread(): SearchThread {
  return new SearchThread(module, () => {});
}

async function ask<Answer>(question: Question<Answer>, retries = 1): Promise<Answer> {
  thread ??= new SearchThread(module, (share) => {
    tableProgress.value = share;
  });
  const asked = thread;
  try {
    return await asked.ask(question);
  } catch (error) {
    // A trap leaves the module unusable, so any failure costs the worker its place.
    asked.stop();
    if (thread === asked) thread = undefined;
    if (retries === 0) throw error;
    return ask(question, retries - 1);
  } finally {
    tableProgress.value = undefined;
  }
}

/**
 * The answer to `question`, which is asked anew whenever `key` changes, and not at all without one.
 * An answer only ever shows under the key that it was asked for, so it can't be stale.
 */
export function useAnswer<Answer>(
  key: string | false | undefined,
  question: Question<Answer>,
): Answer | undefined {
  const [latest, setLatest] = useState<{ key: string; answer?: Answer }>();
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    if (!key) return;
    let isWanted = true;
    const retry = (): void => {
      notify("solver");
      setTries(tries + 1);
    };
    const failed = { text: "The solver stopped.", action: { label: "Try again", run: retry } };
    ask(async (searcher) => (isWanted ? question(searcher) : undefined)).then(
      (answer) => isWanted && setLatest({ key, answer }),
      () => isWanted && notify("solver", failed),
    );
    return () => {
      isWanted = false;
      setLatest(undefined);
    };
  }, [key, tries]);
  return latest && latest.key === key ? latest.answer : undefined;
}
