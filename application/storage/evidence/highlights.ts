import { importedId, type FileHighlight } from "../../../domain/evidence/highlights/highlight.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import { done, ok, refuse } from "../../../domain/result.ts";
import type { highlightOperations } from "../../contracts/highlights.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { Commit } from "../committer.ts";
import type { StoragePorts } from "../storage-ports.ts";
import type { HighlightStore } from "./ports.ts";

const ERASED = refuse("no-such-source", "The source of that highlight has been deleted.");

const announce = (commit: Commit, { id, projectId }: Source) =>
  commit.publish(projectId, { type: "highlights.changed", sourceId: id });

/**
 * However often a file is read, each of its highlights comes in once, and one that was removed stays away. One that
 * is there takes its words from the new reading, as when a scan has been recognised, and keeps its note.
 */
export function takeFileHighlights(
  highlights: HighlightStore,
  commit: Commit,
  source: Source,
  inFile: FileHighlight[] = [],
): void {
  for (const { key, ...read } of inFile) {
    const id = importedId(source.id, key);
    const present = highlights.get(id);
    if (present ? read.quote : !highlights.wasEverPut(id))
      highlights.put({ ...read, id, sourceId: source.id, note: present?.note ?? read.note });
  }
  if (inFile.length > 0) announce(commit, source);
}

export function highlightHandlers({
  stores: { highlights, sources },
  committer,
  analysis,
}: StoragePorts): Handlers<typeof highlightOperations> {
  /** A source in the trash takes changes too, since a note may have been half written when it went there. */
  function change(sourceId: string, write: () => void) {
    const source = sources.get(sourceId);
    if (!source) return ERASED;
    committer.run((commit) => {
      write();
      announce(commit, source);
    });
    return done;
  }
  return {
    "highlight.save": (highlight) =>
      change(highlight.sourceId, () =>
        highlights.put({ ...(highlights.get(highlight.id) ?? highlight), note: highlight.note }),
      ),
    "highlight.remove": ({ id }) => {
      const highlight = highlights.get(id);
      return highlight ? change(highlight.sourceId, () => highlights.remove(id)) : done;
    },
    "highlights.changes": ({ sourceId, after }) => ok(highlights.changes(sourceId, after)),
    "highlights.list": (input) => analysis.call("highlights.list", input),
    "highlights.search": (input) => analysis.call("highlights.search", input),
  };
}
