import type { OpenSuggestions } from "../../../domain/suggestion/queue.ts";
import type { Stores } from "../ports.ts";

/** By document, and the oldest of each first. Those of a document in the trash are left out. */
export function openSuggestionsIn({ documents, suggestions }: Stores, projectId: string): OpenSuggestions {
  const open = documents.list(projectId).flatMap(({ id }) => suggestions.list(id, "open"));
  return {
    suggestions: open.filter(({ isQueued }) => !isQueued),
    queued: open.filter(({ isQueued }) => isQueued),
  };
}
