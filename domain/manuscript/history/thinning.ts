import { DAY_MS, HOUR_MS, inSamePeriod, LONG_GAP_MS, MINUTE_MS, WEEK_MS } from "../../time.ts";
import type { KeptRevision } from "./revision.ts";

export const KEPT_DELIVERIES = 5_000;
/** A command is repeated within seconds, or at the next launch before anything is pruned. */
export const RECEIPT_LIFETIME_MS = DAY_MS;
/** So many outlast a long gap, which may be a clock that is set ahead. */
export const KEPT_RECEIPTS = 1_000;

/** The older an autosave, the longer the period of which only the last is kept. */
const PERIODS = [
  { olderThanMs: 90 * DAY_MS, periodMs: WEEK_MS },
  { olderThanMs: WEEK_MS, periodMs: DAY_MS },
  { olderThanMs: DAY_MS, periodMs: HOUR_MS },
  { olderThanMs: HOUR_MS, periodMs: 10 * MINUTE_MS },
];
const PAUSE_MS = 3_000;

/** Each takes a document's revisions oldest first, and always keeps the first, the last and the marked. */
function passedOver(
  revisions: KeptRevision[],
  isMinor: (savedAt: number, nextSavedAt: number, index: number) => boolean,
) {
  return revisions.filter(({ savedAt, name, landmark }, index) => {
    const next = revisions[index + 1];
    return index > 0 && next && !name && !landmark && isMinor(savedAt, next.savedAt, index);
  });
}

/** How old each revision surely is: a step back, or a long one, may be the clock's doing and is not counted. */
function agesOf(revisions: KeptRevision[], now: number): number[] {
  let [later, countedMs] = [now, 0];
  const ages = revisions.toReversed().map(({ savedAt }) => {
    const stepMs = later - savedAt;
    if (stepMs > 0 && stepMs <= LONG_GAP_MS) countedMs += stepMs;
    later = savedAt;
    return Math.min(countedMs, Math.abs(now - savedAt));
  });
  return ages.toReversed();
}

export function expendable(revisions: KeptRevision[], now: number): KeptRevision[] {
  const ages = agesOf(revisions, now);
  return passedOver(revisions, (savedAt, nextSavedAt, index) => {
    const period = PERIODS.find(({ olderThanMs }) => ages[index]! > olderThanMs);
    return period !== undefined && inSamePeriod(period.periodMs, savedAt, nextSavedAt);
  });
}

/** What is worth listing, newest first: unbroken typing shows once a minute, and where it paused. */
export function timeline(revisions: KeptRevision[], now: number): KeptRevision[] {
  const midStream = passedOver(
    revisions,
    (savedAt, nextSavedAt) =>
      nextSavedAt - savedAt < PAUSE_MS && inSamePeriod(MINUTE_MS, savedAt, nextSavedAt),
  );
  const hidden = new Set([...midStream, ...expendable(revisions, now)]);
  return revisions.filter((revision) => !hidden.has(revision)).toReversed();
}
