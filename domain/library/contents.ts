import type { ProjectEvent } from "../data/delivery/event.ts";
import type { Document } from "../manuscript/document/document.ts";
import { byPosition } from "../manuscript/document/position.ts";
import type { Source } from "./source/source.ts";

const without = <T extends { id: string }>(items: T[], id: string) => items.filter((item) => item.id !== id);

/** An event that is not about the list gives the same list back. */
export function documentsAfter(documents: Document[], event: ProjectEvent): Document[] {
  if (event.type === "document.trashed") return without(documents, event.documentId);
  if (!("document" in event)) return documents;
  return [...without(documents, event.document.id), event.document].toSorted(byPosition);
}

export function sourcesAfter(sources: Source[], event: ProjectEvent): Source[] {
  if (event.type === "source.trashed") return without(sources, event.sourceId);
  if (!("source" in event)) return sources;
  const index = sources.findIndex(({ id }) => id === event.source.id);
  return index < 0 ? [...sources, event.source] : sources.with(index, event.source);
}
