/** Calls a worker's methods ("questions") one at a time, and replaces it if it dies. */
import type { Problem } from "knight-spirit";
import { compiledModule } from "../engine";
import { Connection } from "./connection";

export type Question<Api, Answer> = (questions: Api) => Promise<Answer>;

/** Has neither field if the question was dropped because nobody wanted its answer. */
export interface Outcome<Answer> {
  answer?: Answer;
  problem?: Problem | { code: "stopped" };
}

interface Asker {
  isWanted: () => boolean;
  onProgress?: (share: number) => void;
}

/** How often to check for an unwanted search. Not at once: its tables may be needed later. */
const GRACE_MS = 1000;

/** Called after each answer of any worker. */
export const answerListeners = new Set<() => void>();

export class WorkerClient<Api> {
  private connection?: Connection<Api>;
  private queue: Promise<unknown> = Promise.resolve();

  /** `local` answers on the page's thread when no worker starts, as in a sandboxed frame. */
  constructor(
    private readonly WorkerClass: new () => Worker,
    private readonly local: Api,
  ) {}

  ask<Answer>(question: Question<Api, Answer>, asker: Asker): Promise<Outcome<Answer>> {
    const outcome = this.queue
      .then(() => this.attempt(question, asker))
      .catch((error: unknown) => ({
        problem: isProblem(error) ? error : { code: "stopped" as const },
      }));
    this.queue = outcome;
    return outcome;
  }

  /** Frees the worker's memory. The next question starts another worker. */
  close(): void {
    this.connection?.close();
  }

  /** If the worker dies, retries once in a new worker, and never on the page's thread. */
  private async attempt<Answer>(
    question: Question<Api, Answer>,
    asker: Asker,
    isRetry = false,
  ): Promise<Outcome<Answer>> {
    const connection = asker.isWanted() ? await this.connect() : undefined;
    if (!asker.isWanted()) return {};
    if (!connection && isRetry) throw new Error("no worker starts");
    const watchdog = setInterval(() => asker.isWanted() || this.close(), GRACE_MS);
    try {
      const answer = await (connection?.ask(question, asker.onProgress) ?? question(this.local));
      for (const listener of answerListeners) listener();
      return { answer };
    } catch (error) {
      if (isProblem(error) || !connection) throw error;
      // After a crash (a WebAssembly trap), the worker's instance can't be used again.
      connection.close();
      if (isRetry) throw error;
    } finally {
      clearInterval(watchdog);
    }
    return this.attempt(question, asker, true);
  }

  private async connect(): Promise<Connection<Api> | undefined> {
    try {
      if (!this.connection || this.connection.isClosed) {
        this.connection = new Connection(new this.WorkerClass(), compiledModule);
      }
      return (await this.connection.hasStarted()) ? this.connection : undefined;
    } catch {
      return undefined;
    }
  }
}

/** Questions reject with a plain `Problem`, such as an unreachable goal. An `Error` is a crash. */
function isProblem(error: unknown): error is Problem {
  return !(error instanceof Error);
}
