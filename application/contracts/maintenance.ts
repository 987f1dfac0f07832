import { z } from "zod";
import { Backup } from "../../domain/data/backup.ts";
import { MaintenanceReport } from "../../domain/data/maintenance-report.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

export const maintenanceOperations = {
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
