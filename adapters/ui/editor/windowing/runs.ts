/** Consecutive top-level blocks, by index. `end` is the first that is not one of them. */
export interface Run {
  start: number;
  end: number;
}

/** The blocks, out of `count`, that none of the runs covers. Runs may overlap or overshoot. */
export function complement(runs: readonly Run[], count: number): Run[] {
  const rest: Run[] = [];
  let covered = 0;
  for (const { start, end } of runs.toSorted((a, b) => a.start - b.start)) {
    if (start >= Math.min(end, count)) continue;
    if (start > covered) rest.push({ start: covered, end: start });
    covered = Math.max(covered, end);
  }
  return covered < count ? [...rest, { start: covered, end: count }] : rest;
}

export const overlaps = (a: Run, b: Run): boolean => a.start < b.end && b.start < a.end;
