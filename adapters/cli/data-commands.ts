import { DATABASE_DAMAGED } from "../../application/contracts/data.ts";
import { newestGoodBackup } from "../../application/storage/data/backups.ts";
import type { Backup } from "../../domain/data/backup.ts";
import {
  figuresOf,
  formatBytes,
  formatMoment,
  needsRepair,
  restoreAdvice,
  type MaintenanceReport,
} from "../../domain/data/maintenance-report.ts";
import { orFail, type CommandPorts, type CommonOptions, type JsonOptions } from "./context.ts";
import { print, printJson, showProgress } from "./terminal.ts";

const LABEL_WIDTH = 24;

const reportInWords = (report: MaintenanceReport): string =>
  [
    ...figuresOf(report).map(([label, value]) => label.padEnd(LABEL_WIDTH) + value),
    "",
    ...report.repaired.map(({ message }) => `Repaired: ${message}`),
    ...report.problems.map(({ message }) => `Problem: ${message}`),
    ...(report.isHealthy ? ["No problems found."] : []),
  ].join("\n");

export async function doctor(
  { host }: CommandPorts,
  options: JsonOptions & { repair?: boolean },
): Promise<void> {
  const started = await host.startStorage(options.project);
  if (!started.ok && started.code === DATABASE_DAMAGED && options.json) {
    const problems = [{ kind: "damaged-database", message: started.message }];
    printJson({ isHealthy: false, problems });
  }
  orFail(started);
  showProgress("Checking…");
  const report = orFail(
    await host.storage.call(options.repair ? "maintenance.repair" : "maintenance.verify", null),
  );
  if (options.json) printJson(report);
  else print(reportInWords(report));
  if (report.isHealthy) return;
  if (!report.problems.some(needsRepair)) throw new Error("Files are missing or changed. The rest is sound.");
  const isBeyondRepair = options.repair || report.problems.some(({ kind }) => kind === "damaged-database");
  throw new Error(
    isBeyondRepair
      ? 'This is beyond repair. "scribe restore" goes back to the newest good backup.'
      : 'Problems were found. "scribe doctor --repair" makes a backup and puts them right.',
  );
}

export async function backUp({ host }: CommandPorts, options: CommonOptions): Promise<void> {
  orFail(await host.startStorage(options.project));
  showProgress("Backing up…");
  const { name, bytes } = orFail(await host.storage.call("backup.create", null));
  print(`Made and verified the backup ${name} (${formatBytes(bytes)}).`);
}

export interface RestoreOptions extends CommonOptions {
  list?: boolean;
  empty?: boolean;
}

const backupInWords = ({ name, createdAt, bytes, reason }: Backup): string =>
  [name, formatMoment(createdAt), formatBytes(bytes), reason].join("  ");

export async function restore(ports: CommandPorts, options: RestoreOptions, name?: string): Promise<void> {
  const { rescue } = ports.recovery;
  if (options.list)
    return print((await rescue.list()).map(backupInWords).join("\n") || "There are no backups yet.");
  if (options.empty && name !== undefined) throw new Error("Give either a backup or --empty, not both.");

  showProgress("Restoring…");
  const chosen = options.empty ? undefined : (name ?? (await newestGoodBackup(rescue))?.name);
  if (chosen === undefined && !options.empty) {
    throw new Error(restoreAdvice(undefined));
  }
  const folder = orFail(await rescue.restore(chosen));
  const outcome = chosen === undefined ? "Scribe will start afresh." : `Restored the backup ${chosen}.`;
  print(`${outcome} What it replaces is kept in ${folder}.`);
}
