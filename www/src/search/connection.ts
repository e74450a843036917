import { wrap } from "comlink";
import type { Start } from "./serve";

/** Questions wait this long for a worker to start. It may still start later. */
const START_MS = 5000;

/** One worker, whose questions fail rather than hang if it dies. All of `Api` are async. */
export class Connection<Api> {
  isClosed = false;
  private isStarted = false;
  private readonly remote: unknown;
  private readonly startup: Promise<void>;
  private endStartup = (): void => {};
  private failQuestion = (_: Error): void => {};

  constructor(
    private readonly worker: Worker,
    module: WebAssembly.Module,
  ) {
    const remote = wrap<{ start: Start }>(worker);
    this.remote = remote;
    this.startup = new Promise((resolve) => {
      this.endStartup = resolve;
      setTimeout(resolve, START_MS);
    });
    const close = (): void => this.close();
    const lock = `knight-spirit.worker.${Math.random()}`;
    worker.addEventListener("error", close);
    remote.start(module, lock).then(() => {
      this.isStarted = true;
      this.endStartup();
      // The lock comes free when the worker dies. Where locks are refused, only errors are noticed.
      navigator.locks?.request(lock, close).catch(() => {});
    }, close);
  }

  /** Whether the worker has started, once it has, has failed to, or has run out of time. */
  async hasStarted(): Promise<boolean> {
    await this.startup;
    return this.isStarted;
  }

  /** One question at a time. */
  ask<Answer>(
    question: (questions: Api) => Promise<Answer>,
    onProgress?: (share: number) => void,
  ): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.failQuestion = reject;
      this.worker.onmessage = ({ data }) => "progress" in data && onProgress?.(data.progress);
      if (this.isClosed) this.close();
      else question(this.remote as Api).then(resolve, reject);
    });
  }

  close(): void {
    this.isClosed = true;
    this.worker.terminate();
    this.endStartup();
    this.failQuestion(new Error("the worker stopped"));
  }
}
