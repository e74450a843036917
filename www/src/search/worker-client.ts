/** Asks a worker questions, one at a time, and replaces the worker when it dies. */
import type { Problem } from "knight-spirit";
import { compiledModule } from "../engine";
import { Connection } from "./connection";

export type Question<Questions, Answer> = (questions: Questions) => Promise<Answer>;

/** Has neither field if the question was dropped because nobody wanted its answer. */
export interface Outcome<Answer> {
  answer?: Answer;
  problem?: Problem | { code: "stopped" };
}

interface Asker {
  isWanted: () => boolean;
  onProgress?: (share: number) => void;
}

/** An unwanted search may run this long, as the tables that it builds are likely to be needed. */
const GRACE_MS = 1000;

export class WorkerClient<Questions> {
  /** Called after each answer. */
  readonly answerListeners = new Set<() => void>();
  private connection?: Connection<Questions>;
  private queue: Promise<unknown> = Promise.resolve();

  /** `local` answers on the page's thread when no worker starts, as in a sandboxed frame. */
  constructor(
    private readonly WorkerClass: new () => Worker,
    private readonly local: Questions,
  ) {}

  ask<Answer>(question: Question<Questions, Answer>, asker: Asker): Promise<Outcome<Answer>> {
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

  /** A question that loses its worker gets one more, but never the page's thread. */
  private async attempt<Answer>(
    question: Question<Questions, Answer>,
    asker: Asker,
    isRetry = false,
  ): Promise<Outcome<Answer>> {
    const connection = asker.isWanted() ? await this.connect() : undefined;
    if (!asker.isWanted()) return {};
    if (!connection && isRetry) throw new Error("no worker starts");
    const watchdog = setInterval(() => asker.isWanted() || this.close(), GRACE_MS);
    try {
      const answer = await (connection?.ask(question, asker.onProgress) ?? question(this.local));
      for (const listener of this.answerListeners) listener();
      return { answer };
    } catch (error) {
      if (isProblem(error) || !connection) throw error;
      // A trap leaves the module unusable.
      connection.close();
      if (isRetry) throw error;
    } finally {
      clearInterval(watchdog);
    }
    return this.attempt(question, asker, true);
  }

  private async connect(): Promise<Connection<Questions> | undefined> {
    try {
      if (!this.connection || this.connection.isClosed) {
        this.connection = new Connection(new this.WorkerClass(), compiledModule());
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
