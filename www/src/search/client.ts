/** The game's solver, in a worker that lasts for the visit and keeps its tables. */
import { type Searcher, searcher } from "./searcher";
import { type Reply, useReply } from "./use-reply";
import SolverWorker from "./worker.ts?worker";
import { type Question, WorkerClient } from "./worker-client";

export type { Reply };

export const solverClient = new WorkerClient(SolverWorker, searcher);

export function useAnswer<Answer>(
  key: string | false | undefined,
  question: Question<Searcher, Answer>,
): Reply<Answer> {
  return useReply(solverClient, key, question);
}
