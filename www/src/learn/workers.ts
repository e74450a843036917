/** The screen has two workers, so that stepping through one search never waits for other counts. */
import { WorkerClient } from "../search/worker-client";
import { questions } from "./questions";

const createWorker = (): Worker =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const workers = {
  watching: new WorkerClient(createWorker, questions),
  counting: new WorkerClient(createWorker, questions),
};
