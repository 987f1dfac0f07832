import { setTimeout as pause } from "node:timers/promises";
import { median, percentile } from "./measure.ts";

/** A key must not queue behind the work of the one before. */
export const KEY_INTERVAL_MS = 40;
const WORDS = "the quick brown fox jumps over a lazy dog ";

/** Runs `step` so many times, and gives what it measured. */
export async function repeat(times, step) {
  const samples = [];
  for (let index = 0; index < times; index++) {
    await pause(KEY_INTERVAL_MS);
    samples.push(await step(index));
  }
  return samples;
}

export const typeKeys = (editor, count) =>
  repeat(count, (index) => editor.press(WORDS[index % WORDS.length]));

export const medianOf = (samples, field = "ms") => median(samples.map((sample) => sample[field]));

export const keyColumns = (samples) => ({
  "Key p50": medianOf(samples),
  "Key p95": percentile(
    samples.map(({ ms }) => ms),
    0.95,
  ),
  "Key CPU p50": medianOf(samples, "cpuMs"),
});
