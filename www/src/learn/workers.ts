/** The screen has two workers, so that stepping through one search never waits for other counts. */
import { WorkerClient } from "../search/worker-client";
import { questions } from "./questions";
import LearnWorker from "./worker.ts?worker";

export const workers = {
  watching: new WorkerClient(LearnWorker, questions),
  counting: new WorkerClient(LearnWorker, questions),
};
