import { withoutObjects } from "../../domain/evidence/claim.ts";
import type { Cited, Evidence } from "../../domain/evidence/evidence.ts";
import { findQuotation } from "../../domain/evidence/quotation.ts";
import { STALE } from "../../domain/manuscript/anchor/staleness.ts";
import { textOf } from "../../domain/manuscript/document/passage.ts";
import { ok, type Result } from "../../domain/result.ts";
import type { IndexedProject } from "./indexed-project.ts";

/** Words that are cited with their block must stand in that very block. Undefined for any others. */
export function verifyAtBlock(
  project: IndexedProject,
  { documentId, blockId, quote }: Cited,
): Result<Evidence> | undefined {
  if (!documentId || !blockId) return undefined;
  const version = project.documents.has(documentId) && project.stores.blocks.get(documentId, blockId);
  const text = version ? withoutObjects(textOf(version.block)) : "";
  const span = findQuotation(text, withoutObjects(quote));
  return span ? ok(project.evidence([{ ownerId: documentId, blockId, ordinal: 0, text }], span)) : STALE;
}
