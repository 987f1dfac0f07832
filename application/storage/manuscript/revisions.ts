import type { Document } from "../../../domain/manuscript/document/document.ts";
import type { Landmark } from "../../../domain/manuscript/history/revision.ts";
import type { Stores } from "../ports.ts";

export function recordRevision(
  { revisions }: Stores,
  documentId: string,
  revision: number,
  savedAt: number,
): void {
  revisions.put({ documentId, revision, savedAt, name: null, landmark: null });
}

/** Keeps a revision for good. */
export function markRevision(
  { revisions }: Stores,
  { id, revision }: Pick<Document, "id" | "revision">,
  landmark: Landmark,
): void {
  const kept = revisions.get(id, revision);
  if (kept && kept.landmark !== "restored") revisions.put({ ...kept, landmark });
}
