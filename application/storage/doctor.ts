import type { MaintenanceReport, Problem } from "../../domain/maintenance/report.ts";
import { ok, refuse, type Result } from "../../domain/result.ts";
import { SLOW_REPLAY_MS } from "../../domain/suggestion/replay.ts";
import type { Clock } from "../clock.ts";
import type { Backups } from "./backups.ts";
import { takeCheckpoint } from "./checkpoints.ts";
import type { Commit, Committer } from "./committer.ts";
import type { Documents } from "./documents.ts";
import { auditFacts, problemsOf, rebuild } from "./fact-audit.ts";
import type { Stores } from "./ports.ts";

/** Verifies everything in the data folder, and repairs what can be derived again. */
export class Doctor {
  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly documents: Documents,
    private readonly backups: Backups,
    private readonly clock: Clock,
  ) {}

  async verify(): Promise<MaintenanceReport> {
    const { housing, quarantine } = this.stores;
    const newest = await this.backups.checkNewest();
    const faults = housing.faults();
    // Nothing that is read from a damaged file can be trusted, and nothing may be written to it.
    const examined = faults.length > 0 ? [] : housing.documentIds().map((id) => this.#examine(id));
    const total = (figure: Exclude<keyof (typeof examined)[number], "problems">) =>
      examined.reduce((sum, each) => sum + each[figure], 0);

    const problems = examined.flatMap((each) => each.problems);
    if (faults.length > 0) {
      const message = `The database is damaged (${faults[0]}). Quit Scribe and run "scribe restore".`;
      problems.push({ kind: "damaged-database", message });
    }
    if (newest && !newest.isWhole) {
      problems.push({
        kind: "damaged-backup",
        message: `The newest backup, ${newest.backup.name}, is damaged.`,
      });
    }
    return {
      isHealthy: problems.length === 0,
      problems,
      repaired: [],
      databaseBytes: housing.bytes(),
      documents: examined.length,
      revisions: total("revisions"),
      facts: total("facts"),
      factBytes: total("factBytes"),
      checkpoints: total("checkpoints"),
      coveredFacts: total("coveredFacts"),
      replayMs: total("replayMs"),
      projectionMismatches: total("mismatches"),
      quarantined: quarantine.count(),
      newestBackup: newest?.backup ?? null,
    };
  }

  async repair(): Promise<Result<MaintenanceReport>> {
    const before = await this.verify();
    if (before.isHealthy || before.problems.some(({ kind }) => kind === "damaged-database"))
      return ok(before);
    const backup = await this.backups.create("before-repair");
    if (!backup.ok)
      return refuse("no-backup", `Nothing was repaired, because a backup must come first. ${backup.message}`);

    for (const id of new Set(before.problems.flatMap(({ documentId }) => documentId ?? []))) {
      this.committer.run((commit) => this.#mend(commit, id));
    }
    const after = await this.verify();
    const remaining = new Set(after.problems.map(({ message }) => message));
    return ok({ ...after, repaired: before.problems.filter(({ message }) => !remaining.has(message)) });
  }

  #examine(documentId: string) {
    const { stores } = this;
    const audit = auditFacts(stores, this.clock, documentId);
    const problems: Problem[] = problemsOf(audit);
    if (audit.replayMs > SLOW_REPLAY_MS && problems.length === 0) {
      stores.transaction(() => takeCheckpoint(stores, documentId));
    }
    const damaged = stores.housing.damagedBlocks(documentId).length;
    if (damaged > 0) {
      problems.push({
        kind: "damaged-block",
        documentId,
        message: `${damaged} of its blocks failed the checksum.`,
      });
    }
    const title = stores.documents.get(documentId)?.title;
    const checkpoints = stores.checkpoints.list(documentId);
    return {
      problems: problems.map((problem) => ({ ...problem, message: `In “${title}”, ${problem.message}` })),
      revisions: stores.revisions.list(documentId).length,
      facts: stores.factLog.head(documentId).length,
      factBytes: stores.factLog.bytes(documentId),
      checkpoints: checkpoints.length,
      coveredFacts: checkpoints.at(-1) ?? 0,
      replayMs: audit.replayMs,
      mismatches: audit.mismatched.length,
    };
  }

  /** Audits afresh, because saves have gone on while the backup was made. */
  #mend(commit: Commit, documentId: string): void {
    const { stores } = this;
    const document = stores.documents.get(documentId);
    if (!document) return;
    const audit = auditFacts(stores, this.clock, documentId);
    for (const suggestion of problemsOf(audit).length > 0 ? rebuild(stores, audit) : []) {
      commit.publish(document.projectId, { type: "suggestion.changed", suggestion });
    }
    const put = stores.housing
      .damagedBlocks(documentId)
      .flatMap((id) => stores.blocks.get(documentId, id) ?? []);
    if (put.length > 0) this.documents.revise(commit, document, { put, remove: [] });
  }
}
