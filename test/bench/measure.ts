export async function timeMs(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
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
