import { z } from "zod";
import { Backup } from "../../domain/data/backup.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

/** The code of the one start-up failure that a backup can put right. */
export const DATABASE_DAMAGED = "database-damaged";

export const RecoveryOffer = z.object({
  problem: z.string(),
  /** The newest backup that verifies. */
  backup: Backup.nullable(),
});
export type RecoveryOffer = z.infer<typeof RecoveryOffer>;

export const recoveryOperations = {
  /** Null when nothing is wrong. */
  "recovery.offer": { callers: ["renderer"], input: Nothing, output: RecoveryOffer.nullable() },
  /** Sets the damaged file aside, and starts from the offered backup, or from nothing if there is none. */
  "recovery.accept": { callers: ["renderer"], input: Nothing, output: z.object({ setAsideIn: z.string() }) },
} as const satisfies Contract;
