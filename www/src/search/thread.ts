import workerUrl from "virtual:worker-url";
import { proxy, type Remote, wrap } from "comlink";
import type { Searcher } from "./worker";

export type Question<Answer> = (searcher: Remote<Searcher>) => Promise<Answer>;

/** One worker, whose questions fail rather than hang if it dies. */
export class SearchThread {
  private readonly worker = new Worker(workerUrl, { type: "module" });
  private readonly searcher = wrap<Searcher>(this.worker);
  private readonly started: Promise<void>;
  private readonly waiting = new Set<(error: Error) => void>();
  private isStopped = false;

  constructor(module: WebAssembly.Module, onProgress: (share: number | null) => void) {
    const lifeline = `knight-spirit.worker.${Math.random()}`;
    this.worker.addEventListener("error", () => this.stop());
    this.started = this.searcher.start(module, lifeline, proxy(onProgress));
    this.started
      .then(() => navigator.locks?.request(lifeline, () => this.stop()))
      // A failed start reaches whoever asks, and where locks are refused the error event must do.
      .catch(() => {});
  }

  ask<Answer>(question: Question<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      if (this.isStopped) this.stop();
      this.started
        .then(() => question(this.searcher))
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  stop(): void {
    this.isStopped = true;
    this.worker.terminate();
    for (const reject of this.waiting) reject(new Error("the solver stopped"));
    this.waiting.clear();
  }
}
