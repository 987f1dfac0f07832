import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** Runs a script to its end on a thread of its own, with `job` as its `workerData`. Rejects if it throws. */
export async function runInThread(script: string, job: unknown): Promise<void> {
  await once(new Worker(script, { workerData: job }), "exit");
}
