export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
export const WEEK_MS = 7 * DAY_MS;
/** A longer gap between two times may be a wrong clock as well as a holiday, so nothing is pruned for it. */
export const LONG_GAP_MS = 2 * WEEK_MS;

/** Periods are counted from the epoch, so a shorter one never straddles two longer ones. */
export const inSamePeriod = (periodMs: number, a: number, b: number): boolean =>
  Math.floor(a / periodMs) === Math.floor(b / periodMs);
