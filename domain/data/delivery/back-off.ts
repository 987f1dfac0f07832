const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 30_000;
/** A process that lived this long was healthy, and its earlier deaths are forgotten. */
const STEADY_AFTER_MS = 30_000;

/** How long to wait before starting a dead process again, given the wait before its last start. */
export function restartDelayMs(lastDelayMs: number, livedMs: number): number {
  if (lastDelayMs === 0 || livedMs >= STEADY_AFTER_MS) return FIRST_DELAY_MS;
  return Math.min(2 * lastDelayMs, LONGEST_DELAY_MS);
}
