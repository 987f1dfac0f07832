import type { Origin } from "../../../domain/manuscript/document/origin.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { BASE_LOST, type Base, type Save } from "../../contracts/manuscript.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";

const LOST = refuse(BASE_LOST, "The library has gone back to before this text.");
const ELSEWHERE = refuse(
  NO_SUCH_DOCUMENT.code,
  "This document belongs to another data folder. Start Scribe with that folder again.",
);

const receiptOf = (documentId: string, revision: number, savedAt: number): string =>
  `renumbered ${documentId} ${revision} ${savedAt}`;

/** Tells whether the text that a window builds on is this library's, which a restore can change beneath it. */
export class Lineage {
  constructor(
    private readonly stores: Stores,
    private readonly folder: string,
  ) {}

  originOf(documentId: string, revision: number): Origin | undefined {
    const kept = this.stores.revisions.get(documentId, revision);
    return kept && { folder: this.folder, savedAt: kept.savedAt };
  }

  /** Lets a window go on from a revision that had to be saved again under another number. */
  noteRenumbering(
    documentId: string,
    was: { revision: number; savedAt: number },
    revision: number,
    at: number,
  ) {
    const receipt = receiptOf(documentId, was.revision, was.savedAt);
    if (!this.stores.receipts.get(receipt)) this.stores.receipts.add(receipt, revision, at);
  }

  find({ documentId, baseRevision, origin }: Base): Result<{ revision: number }> {
    const { documents, revisions, receipts, trash } = this.stores;
    const kept = revisions.get(documentId, baseRevision);
    if (kept?.savedAt === origin.savedAt) return ok({ revision: baseRevision });
    const renumbered = receipts.get(receiptOf(documentId, baseRevision, origin.savedAt));
    if (renumbered) return ok({ revision: renumbered.value as number });
    const isThinned = !kept && (documents.get(documentId)?.revision ?? 0) > baseRevision;
    if (isThinned) return ok({ revision: baseRevision });
    if (origin.folder !== this.folder) return ELSEWHERE;
    return trash.wasErased(documentId) ? NO_SUCH_DOCUMENT : LOST;
  }

  /** Lets through only a save whose base is here, and says what the next one builds on. */
  guard(apply: (save: Save) => Result<{ revision: number }>) {
    return (save: Save): Result<{ revision: number; origin?: Origin }> => {
      const { documentId, origin } = save;
      if (!origin) return apply(save);
      const base = this.find({ ...save, origin });
      const saved = base.ok ? apply({ ...save, baseRevision: base.value.revision }) : base;
      return saved.ok
        ? ok({ ...saved.value, origin: this.originOf(documentId, saved.value.revision) })
        : saved;
    };
  }
}
