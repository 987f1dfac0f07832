import { z } from "zod";
import { DAY_MS, HOUR_MS, inSamePeriod, WEEK_MS } from "../time.ts";

export const BACKUP_INTERVAL_MS = HOUR_MS;
/** A larger library is not copied at every quit, which would then be slow. */
export const QUICK_BACKUP_BYTES = 50_000_000;

export const Backup = z.object({
  /** Its folder's name, which sorts by time. */
  name: z.string(),
  createdAt: z.int(),
  reason: z.enum(["automatic", "requested", "before-repair", "before-migration"]),
  bytes: z.int(),
});
export type Backup = z.infer<typeof Backup>;

const KEPT = { newest: 5, deliberate: 3, days: 7, weeks: 8 };

/** The backups that rotation lets go, of those given newest first. */
export function outlived(backups: Backup[]): Backup[] {
  const lastOfEach = (periodMs: number) =>
    backups.filter(({ createdAt }, index) => {
      const newer = backups[index - 1];
      return !newer || !inSamePeriod(periodMs, createdAt, newer.createdAt);
    });
  const kept = new Set([
    ...backups.slice(0, KEPT.newest),
    ...backups.filter(({ reason }) => reason !== "automatic").slice(0, KEPT.deliberate),
    ...lastOfEach(DAY_MS).slice(0, KEPT.days),
    ...lastOfEach(WEEK_MS).slice(0, KEPT.weeks),
  ]);
  return backups.filter((backup) => !kept.has(backup));
}
