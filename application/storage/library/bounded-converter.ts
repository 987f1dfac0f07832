import { refuse, type Result } from "../../../domain/result.ts";
import type { Clock } from "../../async/clock.ts";
import type { Converter, ConverterContract } from "../../contracts/converter.ts";
import { typed, type Dispatch } from "../../rpc/contract.ts";
import { UNAVAILABLE } from "../../rpc/peer.ts";

export const TIME_LIMIT_MS = 180_000;
/** Long enough for the next file of a batch; then its memory is given back. */
export const LINGER_MS = 5_000;

export const CANCELLED = refuse("cancelled", "Cancelled.");

/** Runs conversions one at a time, and ends any that runs too long, so that one file cannot hold up the rest. */
export function boundedConverter(thread: Converter, clock: Clock): Converter {
  let queue: Promise<unknown> = Promise.resolve();
  let cancelTimer = () => {};
  let stops = 0;

  async function run(name: string, input: unknown, stopsBefore: number): Promise<Result<unknown>> {
    if (stops > stopsBefore) return CANCELLED;
    cancelTimer();
    cancelTimer = clock.after(TIME_LIMIT_MS, () => void (queue = Promise.all([queue, thread.stop()])));
    const result = await (thread.call as Dispatch)(name, input);
    cancelTimer();
    if (stops > stopsBefore) return CANCELLED;
    cancelTimer = clock.after(LINGER_MS, () => void (queue = Promise.all([queue, thread.stop()])));
    if (result.ok || result.code !== UNAVAILABLE.code) return result;
    const file = (input as { name?: string }).name ?? "The file";
    return refuse(
      "too-complex",
      `${file} needs more time or memory to convert than Scribe allows. Try it in smaller parts.`,
    );
  }

  return {
    call: typed<ConverterContract>((name, input) => {
      const stopsBefore = stops;
      const result = queue.then(() => run(name, input, stopsBefore));
      queue = result;
      return result;
    }),
    async stop() {
      stops++;
      cancelTimer();
      await (queue = Promise.all([queue, thread.stop()]));
    },
  };
}
