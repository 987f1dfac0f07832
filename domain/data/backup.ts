import { z } from "zod";
import { HOUR_MS } from "../time.ts";

export const BACKUP_INTERVAL_MS = HOUR_MS;
/** A larger library is not copied at every quit, which would then be slow. */
export const QUICK_BACKUP_BYTES = 50_000_000;

export const Backup = z.object({
  /** Its folder's name. */
  name: z.string(),
  /** Rises with each backup that is made. The first release gave none. */
  sequence: z.int().optional(),
  createdAt: z.int(),
  reason: z.enum(["automatic", "requested", "before-repair", "before-migration"]),
  bytes: z.int(),
});
export type Backup = z.infer<typeof Backup>;

/** The newest first. The order in which they were made, which the clock may not have shown. */
export const newestFirst = (a: Backup, b: Backup): number =>
  (b.sequence ?? 0) - (a.sequence ?? 0) || b.createdAt - a.createdAt;
