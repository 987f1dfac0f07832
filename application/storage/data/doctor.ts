import { needsRepair, type MaintenanceReport } from "../../../domain/data/maintenance-report.ts";
import { holdsUnknown, withPlainBlocks } from "../../../domain/manuscript/document/unknown-block.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import type { Commit } from "../committer.ts";
import type { Documents } from "../manuscript/documents.ts";
import type { StoragePorts } from "../storage-ports.ts";
import { takeCheckpoint } from "../suggestion/checkpoints.ts";
import { auditFacts, problemsOf, rebuild } from "../suggestion/fact-audit.ts";
import { BackedUpFiles } from "./backed-up-files.ts";
import type { Backups } from "./backups.ts";
import { FileAudit } from "./file-audit.ts";
import { ifWritable } from "./unwritable.ts";

/** Verifies everything in the data folder, and repairs what can be derived again. */
export class Doctor {
  constructor(
    private readonly ports: StoragePorts,
    private readonly documents: Documents,
    private readonly backups: Backups,
  ) {}

  /** The reading is the analysis thread's, so that no save waits for it. */
  async verify(): Promise<Result<MaintenanceReport>> {
    const { stores, analysis, files } = this.ports;
    const newest = await this.backups.checkNewest();
    const checked = await analysis.call("library.checkUp", null);
    if (!checked.ok) return checked;
    const { problems, distrusted, slowDocumentIds, figures, images } = checked.value;
    ifWritable(() => {
      for (const entry of distrusted) stores.quarantine.add(entry);
      for (const id of slowDocumentIds) stores.transaction(() => takeCheckpoint(stores, id));
    });

    const isReadable = !problems.some(({ kind }) => kind === "damaged-database");
    const backedUp = new BackedUpFiles(await this.backups.recordedFiles(), stores.checksums);
    const audit = new FileAudit(stores, files, backedUp);
    if (isReadable) problems.push(...(await audit.run(images)));
    if (newest && !newest.isWhole) {
      problems.push({
        kind: "damaged-backup",
        message: `The newest backup, ${newest.backup.name}, is damaged.`,
      });
    }
    return ok({
      isHealthy: problems.length === 0,
      problems,
      repaired: [],
      databaseBytes: stores.admin.bytes(),
      ...figures,
      quarantined: stores.quarantine.count(),
      newestBackup: newest?.backup ?? null,
    });
  }

  async repair(): Promise<Result<MaintenanceReport>> {
    const before = await this.verify();
    if (!before.ok) return before;
    const { problems } = before.value;
    if (!problems.some(needsRepair) || problems.some(({ kind }) => kind === "damaged-database"))
      return before;
    const backup = await this.backups.create("before-repair");
    if (!backup.ok)
      return refuse("no-backup", `Nothing was repaired, because a backup must come first. ${backup.message}`);

    for (const id of new Set(problems.flatMap(({ documentId }) => documentId ?? []))) {
      this.ports.committer.run((commit) => this.#mend(commit, id));
    }
    const after = await this.verify();
    if (!after.ok) return after;
    const remaining = new Set(after.value.problems.map(({ message }) => message));
    return ok({ ...after.value, repaired: problems.filter(({ message }) => !remaining.has(message)) });
  }

  /** Audits afresh, because saves have gone on while the backup was made. */
  #mend(commit: Commit, documentId: string): void {
    const { stores, clock } = this.ports;
    const document = stores.documents.get(documentId);
    if (!document) return;
    const audit = auditFacts(stores, clock, documentId);
    for (const suggestion of problemsOf(audit).length > 0 ? rebuild(stores, audit) : []) {
      commit.publish(document.projectId, { type: "suggestion.changed", suggestion });
    }
    for (const id of stores.bookFacts.unreadable(documentId)) stores.bookFacts.remove(id);
    const damaged = new Set(stores.admin.damagedBlocks(documentId).map(({ blockId }) => blockId));
    const put = stores.blocks
      .list(documentId, { filter: "all" })
      .filter(({ block }) => damaged.has(block.id) || holdsUnknown(block))
      .map(({ position, block }) => ({ position, block: withPlainBlocks(block) }));
    if (put.length > 0) this.documents.revise(commit, document, { put, remove: [] });
  }
}
