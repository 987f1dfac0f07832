import { z } from "zod";
import { Backup } from "../../domain/data/backup.ts";
import { Delivery } from "../../domain/data/delivery/event.ts";
import { MaintenanceReport } from "../../domain/data/maintenance-report.ts";
import { Preferences } from "../../domain/data/preferences.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

/** The code of the one start-up failure that a backup can put right. */
export const DATABASE_DAMAGED = "database-damaged";

export const RecoveryOffer = z.object({
  problem: z.string(),
  /** The newest backup that verifies. */
  backup: Backup.nullable(),
});
export type RecoveryOffer = z.infer<typeof RecoveryOffer>;

export const dataOperations = {
  "preferences.get": { callers: ["renderer", "agent"], input: Nothing, output: Preferences },
  "preferences.update": { callers: ["renderer"], input: Preferences.partial().strict(), output: Preferences },
  "delivery.replay": {
    callers: ["renderer"],
    input: z.strictObject({ after: z.int() }),
    output: z.array(Delivery),
  },
  "maintenance.verify": { callers: ["renderer"], input: Nothing, output: MaintenanceReport },
  "maintenance.repair": { callers: ["renderer"], input: Nothing, output: MaintenanceReport },
  "backup.list": {
    callers: ["renderer"],
    input: Nothing,
    /** `failure` says why the latest attempt left no backup. */
    output: z.object({ folder: z.string(), backups: z.array(Backup), failure: z.string().optional() }),
  },
  "backup.create": { callers: ["renderer"], input: Nothing, output: Backup },
} as const satisfies Contract;

/** The host answers these, since they are for when storage cannot start. */
export const recoveryOperations = {
  /** Null when nothing is wrong. */
  "recovery.offer": { callers: ["renderer"], input: Nothing, output: RecoveryOffer.nullable() },
  /** Sets the damaged file aside, and starts from the offered backup, or from nothing if there is none. */
  "recovery.accept": { callers: ["renderer"], input: Nothing, output: z.object({ setAsideIn: z.string() }) },
} as const satisfies Contract;
