import type { SessionText } from "../../../domain/data/displacement.ts";
import type { Document } from "../../../domain/manuscript/document/document.ts";
import type { KeptRevision } from "../../../domain/manuscript/history/revision.ts";
import { expendable } from "../../../domain/manuscript/history/thinning.ts";
import { SessionTexts } from "../manuscript/session-texts.ts";
import type { Stores } from "../ports.ts";

/** How a library that was found in the place of ours stands to it. */
export interface Comparison {
  /** Whether each of its sources and current texts is, or once was, in ours too. */
  isEarlierCopy: boolean;
  /** The texts of ours that it has never had. None if it is another library altogether. */
  missing: SessionText[];
}

export function compareLibraries(found: Stores, ours: Stores, now: number): Comparison {
  const sources = found.projects.list().flatMap(({ id }) => found.sources.list(id));
  const isEarlierCopy =
    sources.every(({ id }) => ours.sources.get(id) ?? ours.trash.wasErased(id)) &&
    documentsOf(found).every((document) => hasHad(ours, found, document, now));

  const texts = new SessionTexts(ours);
  const documents = documentsOf(ours);
  if (!isEarlierCopy && documents.some(({ id }) => found.documents.get(id)))
    for (const document of documents) if (!hasHad(found, ours, document, now)) texts.follow(document.id);
  return { isEarlierCopy, missing: texts.all() };
}

const documentsOf = ({ projects, documents }: Stores): Document[] =>
  projects.list().flatMap(({ id }) => documents.list(id));

/** Whether the library has the other's current revision of the document, or had it until it was thinned. */
function hasHad(library: Stores, other: Stores, { id, revision }: Document, now: number): boolean {
  if (library.trash.wasErased(id)) return true;
  const current = other.revisions.get(id, revision)!;
  const kept = library.revisions.list(id);
  const agrees = (each: KeptRevision) =>
    (other.revisions.get(id, each.revision) ?? each).savedAt === each.savedAt;
  if (!kept.every(agrees)) return false;
  if (library.revisions.get(id, revision)) return true;
  const together = [...kept, current].toSorted((a, b) => a.revision - b.revision);
  return expendable(together, now).includes(current);
}
