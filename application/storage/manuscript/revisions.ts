import type { Document } from "../../../domain/manuscript/document/document.ts";
import type { Landmark } from "../../../domain/manuscript/history/revision.ts";
import type { Stores } from "../ports.ts";

/** Keeps a revision for good. */
export function markRevision(
  { revisions }: Stores,
  { id, revision }: Pick<Document, "id" | "revision">,
  landmark: Landmark,
): void {
  const kept = revisions.get(id, revision);
  if (kept && kept.landmark !== "restored") revisions.put({ ...kept, landmark });
}
