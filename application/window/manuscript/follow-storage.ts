import type { Presence } from "../data/presence.ts";
import type { ProjectFeed } from "../library/project-feed.ts";
import type { ActiveDocument } from "./active-document.ts";

/**
 * Keeps the page on a document of the open project, and reloads it when storage has text that the page
 * lacks. It waits until everything typed is committed, so a snapshot never overwrites unsaved typing.
 * Gives a function that checks now, and resolves once the page is in step.
 */
export function followStorage(
  feed: ProjectFeed,
  activeDocument: ActiveDocument,
  presence: Presence,
): () => Promise<void> {
  let stored = new Map<string, number>();
  let following: Promise<void> | undefined;
  let unwatch: (() => void) | undefined;

  function nextStep(): Promise<void> | undefined {
    const [project, open] = [feed.project.get(), activeDocument.current.get()];
    if (!project || presence.isSuperseded.get() || activeDocument.hasUnsavedText) return undefined;
    if (open?.document.projectId !== project.id) return activeDocument.open(project.openDocumentId);
    // It was trashed in another window, while this one was away.
    if (!stored.has(open.document.id)) return activeDocument.open(project.openDocumentId);
    return open.autosave.isBehind(stored.get(open.document.id) ?? 0) ? activeDocument.reload() : undefined;
  }

  async function check(): Promise<void> {
    const before = activeDocument.current.get();
    await (following ??= nextStep()?.finally(() => {
      following = undefined;
      // Storage may have moved on meanwhile. A step that failed is not repeated until something changes.
      if (activeDocument.current.get() !== before) void check();
    }));
  }
  const recheck = () => void check();

  feed.stream.snapshots.subscribe(({ documents }) => {
    stored = new Map(documents.map(({ id, revision }) => [id, revision]));
    recheck();
  });
  feed.stream.deliveries.subscribe(({ event }) => {
    if ("document" in event) stored.set(event.document.id, event.document.revision);
    if (event.type !== "document.saved") return;
    stored.set(event.documentId, event.revision);
    recheck();
  });
  activeDocument.current.subscribe((open) => {
    unwatch?.();
    unwatch = open?.autosave.state.subscribe(recheck);
    if (!open) void activeDocument.untilStill().then(recheck);
  });
  presence.isSuperseded.subscribe(recheck);
  return check;
}
