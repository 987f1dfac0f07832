import { cpus } from "node:os";
import { setTimeout as pause } from "node:timers/promises";

export async function timeMs(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const QUIET = { forMs: 1_200, busyCores: 0.25, giveUpMs: 15_000 };

const busyMs = () => cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);

/** Waits out what one contestant does in the background after opening, which would slow the next. */
export async function untilQuiet() {
  for (let waitedMs = 0; waitedMs < QUIET.giveUpMs; waitedMs += QUIET.forMs) {
    const before = busyMs();
    await pause(QUIET.forMs);
    if (busyMs() - before < QUIET.busyCores * QUIET.forMs) return;
  }
}

export const percentile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];

export const median = (samples) => percentile(samples, 0.5);

export async function medianMs(runs, work) {
  const samples = [];
  for (let run = 0; run < runs; run++) samples.push(await timeMs(() => work(run)));
  return median(samples);
}

/** Prints rows of like objects as a Markdown table. */
export function printTable(title, rows) {
  const cell = (value) =>
    typeof value === "number"
      ? value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 })
      : value;
  const line = (cells) => `| ${cells.map(cell).join(" | ")} |`;
  const columns = Object.keys(rows[0]);
  console.log(
    [
      `\n${title}\n`,
      line(columns),
      line(columns.map(() => "---")),
      ...rows.map((row) => line(Object.values(row))),
    ].join("\n"),
  );
}

/** Runs a command that has to succeed, so that a failure is never timed as a result. */
export async function mustRun(scribe, ...args) {
  const result = await scribe.run(...args);
  if (result.code !== 0) throw new Error(result.stderr);
  return result;
}
