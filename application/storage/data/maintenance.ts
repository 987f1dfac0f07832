import { ok } from "../../../domain/result.ts";
import type { Clock } from "../../async/clock.ts";
import type { Analysis } from "../../contracts/analysis.ts";
import type { maintenanceOperations } from "../../contracts/maintenance.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { Committer } from "../committer.ts";
import type { Documents } from "../manuscript/documents.ts";
import type { Stores, WorkspaceFiles } from "../ports.ts";
import type { BackupStore } from "./backup-store.ts";
import { Backups } from "./backups.ts";
import { Doctor } from "./doctor.ts";
import { Upkeep } from "./upkeep.ts";

export interface MaintenancePorts {
  stores: Stores;
  committer: Committer;
  files: WorkspaceFiles;
  backupStore: BackupStore;
  analysis: Analysis;
  clock: Clock;
  /** Tells the writer of trouble in work that nobody asked for. */
  warn: (message: string) => void;
}

/** Starts upkeep, so it comes after the bootstrap: an empty library is not worth a backup. */
export function openMaintenance(
  { stores, committer, files, backupStore, analysis, clock, warn }: MaintenancePorts,
  documents: Documents,
) {
  const backups = new Backups(backupStore, clock);
  const doctor = new Doctor(stores, committer, documents, files, backups, analysis, clock);
  const upkeep = new Upkeep(stores, backups, clock, warn);
  committer.committed.subscribe(() => upkeep.noteCommit());

  const handlers: Handlers<typeof maintenanceOperations> = {
    "maintenance.verify": () => doctor.verify(),
    "maintenance.repair": () => doctor.repair(),
    "backup.list": async () => ok(await backups.list()),
    "backup.create": () => backups.create("requested"),
  };
  return { handlers, close: () => upkeep.close() };
}
