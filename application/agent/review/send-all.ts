import { ok, type Refusal, type Result } from "../../../domain/result.ts";
import { CANCELLED } from "../loop/session-lock.ts";
import { NO_REPORT } from "./page-reviewer.ts";

/** One page that a model fumbles does not end a review, but a model that fumbles them all must not be paid for each. */
export const MAX_UNANSWERED_IN_A_ROW = 4;

/** Gives how many got no report. After a failure nothing is begun, but what is under way is kept. */
export async function sendAll<Job>(
  jobs: AsyncGenerator<Result<Job>>,
  send: (job: Job) => Promise<Result<null>>,
  atOnce: number,
  signal: AbortSignal,
): Promise<Result<number>> {
  const missed = { jobs: 0, inARow: 0 };
  let failure: Refusal | undefined;
  const isOver = () => signal.aborted || failure !== undefined || missed.inARow >= MAX_UNANSWERED_IN_A_ROW;
  const work = async () => {
    while (!isOver()) {
      const next = await jobs.next();
      if (next.done || isOver()) return;
      const sent = next.value.ok ? await send(next.value.value) : next.value;
      if (sent.ok) missed.inARow = 0;
      else if (sent.code !== NO_REPORT.code) failure ??= sent;
      else Object.assign(missed, { jobs: missed.jobs + 1, inARow: missed.inARow + 1 });
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return signal.aborted ? CANCELLED : (failure ?? ok(missed.jobs));
}
