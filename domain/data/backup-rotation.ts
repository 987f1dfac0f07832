import { DAY_MS, LONG_GAP_MS, WEEK_MS } from "../time.ts";
import type { Backup } from "./backup.ts";

/** Seven days and eight weeks, and a spare of each for a wrong date to take. */
const KEPT = { newest: 5, deliberate: 3, days: 8, weeks: 9 };

/** The last backup of each of the latest periods that have one. */
function lastOfEach(backups: Backup[], periodMs: number, count: number): Backup[] {
  const periods = Map.groupBy(backups, ({ createdAt }) => Math.floor(createdAt / periodMs));
  return [...periods.values()].slice(0, count).map(([last]) => last!);
}

const dailyAndWeekly = (backups: Backup[]): Backup[] => [
  ...new Set([...lastOfEach(backups, DAY_MS, KEPT.days), ...lastOfEach(backups, WEEK_MS, KEPT.weeks)]),
];

/** Parts the backups wherever the clock may have jumped: at each long gap, and at `now`. The latest date first. */
function unbrokenRuns(backups: Backup[], now: number): Backup[][] {
  const runs: Backup[][] = [];
  let later = Infinity;
  for (const backup of backups.toSorted((a, b) => b.createdAt - a.createdAt)) {
    const { createdAt } = backup;
    if (later - createdAt > LONG_GAP_MS || (later > now && createdAt <= now)) runs.push([]);
    runs.at(-1)!.push(backup);
    later = createdAt;
  }
  return runs;
}

/**
 * The backups that rotation lets go, of those given newest first. Nothing tells which of two runs of dates
 * is the true one, so the fullest run stays as it is until the present one has grown as full.
 */
export function outlived(backups: Backup[]): Backup[] {
  const [newest] = backups;
  if (!newest) return [];
  const runs = unbrokenRuns(backups, newest.createdAt);
  const present = dailyAndWeekly(runs.find((run) => run.includes(newest))!);
  const fullest = runs.map(dailyAndWeekly).reduce((a, b) => (b.length > a.length ? b : a), present);
  const kept = new Set([
    ...backups.slice(0, KEPT.newest),
    ...backups.filter(({ reason }) => reason !== "automatic").slice(0, KEPT.deliberate),
    ...dailyAndWeekly(backups),
    ...present,
    ...fullest,
  ]);
  return backups.filter((backup) => !kept.has(backup));
}
