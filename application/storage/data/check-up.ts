import { counted } from "../../../domain/counted.ts";
import { Figures, type CheckUp, type Problem } from "../../../domain/data/maintenance-report.ts";
import { storedImagesIn } from "../../../domain/library/transfer/image.ts";
import { objectsIn } from "../../../domain/manuscript/document/passage.ts";
import { holdsUnknown } from "../../../domain/manuscript/document/unknown-block.ts";
import { SLOW_REPLAY_MS } from "../../../domain/suggestion/replay.ts";
import type { Clock } from "../../async/clock.ts";
import type { Stores } from "../ports.ts";
import { auditFacts, problemsOf } from "../suggestion/fact-audit.ts";

function checkBlocks({ admin, blocks }: Stores, documentId: string) {
  const damaged = admin.damagedBlocks(documentId);
  const current = blocks.list(documentId, { filter: "all" });
  const urls = storedImagesIn(JSON.stringify(current.flatMap(({ block }) => objectsIn(block))));
  const unknown = current
    .filter(({ block }) => holdsUnknown(block))
    .map(({ block, changedRevision }) => ({
      documentId,
      subject: `block ${block.id} of revision ${changedRevision}`,
      reason: "unknown-type",
      json: JSON.stringify(block),
    }));
  const problem = (kind: Problem["kind"], { length }: unknown[], fault: string): Problem[] =>
    length > 0 ? [{ kind, documentId, message: `${length} of its blocks ${fault}.` }] : [];
  return {
    images: urls.map((url) => ({ documentId, url })),
    distrusted: [...damaged, ...unknown],
    problems: [
      ...problem("damaged-block", damaged, "failed the checksum"),
      ...problem("unknown-block", unknown, "cannot be edited in full, holding something unknown to Scribe"),
    ],
  };
}

function checkBookFacts({ bookFacts }: Stores, documentId: string): Problem[] {
  const { length } = bookFacts.unreadable(documentId);
  const message = `${counted(length, "fact")} that the partner noted cannot be read.`;
  return length > 0 ? [{ kind: "damaged-book-fact", documentId, message }] : [];
}

function checkDocument(stores: Stores, clock: Clock, documentId: string) {
  const audit = auditFacts(stores, clock, documentId);
  const { damage, replayMs } = audit;
  const factProblems = problemsOf(audit);
  const { problems, distrusted, images } = checkBlocks(stores, documentId);
  if (damage)
    distrusted.push({
      documentId,
      subject: `fact ${damage.ordinal}`,
      reason: damage.kind,
      json: damage.json,
    });

  const title = stores.documents.get(documentId)?.title;
  const checkpoints = stores.checkpoints.list(documentId);
  return {
    documentId,
    problems: [...factProblems, ...problems, ...checkBookFacts(stores, documentId)].map((each) => ({
      ...each,
      message: `In “${title}”, ${each.message}`,
    })),
    distrusted,
    images,
    wantsCheckpoint: replayMs > SLOW_REPLAY_MS && factProblems.length === 0,
    figures: {
      documents: 1,
      revisions: stores.revisions.list(documentId).length,
      facts: stores.factLog.head(documentId).length,
      factBytes: stores.factLog.bytes(documentId),
      checkpoints: checkpoints.length,
      coveredFacts: checkpoints.at(-1) ?? 0,
      replayMs,
      projectionMismatches: audit.mismatched.length,
    },
  };
}

function checkHighlights({ highlights }: Stores): Problem[] {
  const count = highlights.countUnreadable();
  const message = `${counted(count, "highlight")} cannot be read. A backup from before the damage has all of them.`;
  return count > 0 ? [{ kind: "damaged-highlight", message }] : [];
}

/** The doctor's reading of the database. It needs to write nothing, so it can run beside the saves. */
export function checkUp(stores: Stores, clock: Clock): CheckUp {
  const [fault] = stores.admin.faults();
  // Nothing that is read from a damaged file can be trusted.
  const documentIds = fault ? [] : stores.admin.documentIds();
  // A transaction for each, so that its facts and their projection are of one moment.
  const documents = documentIds.map((id) => stores.transaction(() => checkDocument(stores, clock, id)));
  const totals = Figures.keyof().options.map((name) => [
    name,
    documents.reduce((sum, each) => sum + each.figures[name], 0),
  ]);

  const message = `The database is damaged (${fault}). Quit Scribe and run "scribe restore".`;
  return {
    problems: fault
      ? [{ kind: "damaged-database", message }]
      : [...documents.flatMap((each) => each.problems), ...checkHighlights(stores)],
    distrusted: documents.flatMap((each) => each.distrusted),
    images: documents.flatMap((each) => each.images),
    slowDocumentIds: documents.filter((each) => each.wantsCheckpoint).map((each) => each.documentId),
    figures: Figures.parse(Object.fromEntries(totals)),
  };
}
