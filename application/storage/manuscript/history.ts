import { isEmpty } from "../../../domain/manuscript/document/changes.ts";
import { textOf } from "../../../domain/manuscript/document/passage.ts";
import { compare, reversal } from "../../../domain/manuscript/history/comparison.ts";
import { timeline } from "../../../domain/manuscript/history/thinning.ts";
import { done, ok, refuse } from "../../../domain/result.ts";
import type { StorageContract } from "../../contracts/storage.ts";
import type { HandlersFor } from "../../rpc/contract.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";
import type { StoragePorts } from "../storage-ports.ts";
import type { Documents } from "./documents.ts";

const NO_SUCH_REVISION = refuse("no-such-revision", "That version is no longer kept. Choose one near it.");

export function historyHandlers(
  { stores, committer, clock }: StoragePorts,
  documents: Documents,
): HandlersFor<StorageContract, "history"> {
  const { revisions } = stores;
  return {
    "history.timeline": ({ documentId }) => ok(timeline(revisions.list(documentId), clock.now())),

    "history.compare": ({ documentId, from, to, limit }) => {
      if (from > to)
        return refuse("invalid-input", "A comparison runs from the earlier version to the later.");
      if (![from, to].every((each) => each === 0 || revisions.get(documentId, each))) return NO_SUCH_REVISION;
      const changes = compare(revisions.between(documentId, from, to));
      const shown = changes.slice(0, limit).map((change) => {
        const heading = stores.blocks.before(documentId, change.position, "headings");
        return { ...change, section: heading ? textOf(heading.block) : "" };
      });
      return ok({ changes: shown, total: changes.length });
    },

    "history.name": ({ documentId, revision, name }) =>
      committer.run(() => {
        const kept = revisions.get(documentId, revision);
        if (kept) revisions.put({ ...kept, name: name || null });
        return kept ? done : NO_SUCH_REVISION;
      }),

    "history.restore": ({ commandId, documentId, revision: wanted }) =>
      committer.once(commandId, (commit) => {
        const document = stores.documents.get(documentId);
        if (!document) return NO_SUCH_DOCUMENT;
        if (!revisions.get(documentId, wanted)) return NO_SUCH_REVISION;
        const changes = reversal(revisions.between(documentId, wanted, document.revision));
        if (isEmpty(changes)) return ok({ revision: document.revision });
        const revision = documents.revise(commit, document, changes);
        documents.markRevision(document, "before-restore");
        documents.markRevision({ id: documentId, revision }, "restored");
        return ok({ revision });
      }),
  };
}
