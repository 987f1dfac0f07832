import type { ProjectEvent } from "../../../domain/data/delivery/event.ts";
import { withDefaults } from "../../../domain/data/preferences.ts";
import { messageOf } from "../../../domain/result.ts";
import type { StoragePorts } from "../storage-ports.ts";
import type { Suggestions } from "./suggestions.ts";

function mayMakeRoom(event: ProjectEvent): boolean {
  if (event.type !== "suggestion.changed")
    return ["preferences.changed", "document.trashed", "document.restored"].includes(event.type);
  const { author, status, isQueued } = event.suggestion;
  return author.kind === "model" && (status !== "open" || isQueued === true);
}

/**
 * Shows queued suggestions as soon as the inbox has room, whether or not the partner is running.
 * Gives a function that looks for room now.
 */
export function releaseWhenThereIsRoom(
  { stores, committer, warn }: StoragePorts,
  suggestions: Suggestions,
): (projectId: string) => void {
  const due = new Set<string>();

  function release(projectId: string): void {
    due.delete(projectId);
    try {
      suggestions.release(projectId, withDefaults(stores.preferences.all()).openSuggestions);
    } catch (error) {
      warn(`The suggestions that wait for room could not be shown. They are kept. ${messageOf(error)}`);
    }
  }

  committer.committed.subscribe(({ projectId, event }) => {
    if (due.has(projectId) || !mayMakeRoom(event)) return;
    due.add(projectId);
    // Not at once: the rest of this commit's events must go out before the next one's.
    void Promise.resolve(projectId).then(release);
  });
  return release;
}
