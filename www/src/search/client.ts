/** The game's solver, in a worker that lasts for the visit and keeps its tables. */
import { type Searcher, searcher } from "./searcher";
import { type Reply, useReply } from "./use-reply";
import { type Question, WorkerClient } from "./worker-client";

export type { Reply };

export const solverClient = new WorkerClient(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  searcher,
);

export function useAnswer<Answer>(
  key: string | false | undefined,
  question: Question<Searcher, Answer>,
): Reply<Answer> {
  return useReply(solverClient, key, question);
}
