import { mergeLate } from "../../../domain/manuscript/document/merge.ts";
import { ok } from "../../../domain/result.ts";
import type { manuscriptOperations } from "../../contracts/manuscript.ts";
import type { Handlers } from "../../rpc/contract.ts";
import { readOriginal } from "../library/originals.ts";
import type { Transfers } from "../library/transfers.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";
import type { StoragePorts } from "../storage-ports.ts";
import type { Continuity } from "./continuity.ts";
import type { Documents } from "./documents.ts";
import { historyHandlers } from "./history.ts";
import { ManuscriptSearch } from "./manuscript-search.ts";

export function manuscriptHandlers(
  ports: StoragePorts,
  documents: Documents,
  { lineage, lostText }: Continuity,
  transfers: Transfers,
): Handlers<typeof manuscriptOperations> {
  const { stores, committer, sessionTexts, newId } = ports;
  const manuscript = new ManuscriptSearch(stores, committer, documents);
  return {
    "document.create": ({ projectId }) => ok(documents.create(projectId)),
    "document.open": ({ documentId }) => {
      const opened = documents.open(documentId);
      if (!opened.ok) return opened;
      sessionTexts.follow(documentId, opened.value.blocksJson);
      return ok({ ...opened.value, origin: lineage.originOf(documentId, opened.value.document.revision) });
    },
    "document.save": lineage.guard((save) => sessionTexts.during(save, () => documents.save(save))),
    "document.merge": lineage.guard((save) => {
      const document = stores.documents.get(save.documentId);
      if (!document) return NO_SUCH_DOCUMENT;
      const current = stores.blocks.list(document.id, { filter: "all" });
      const changes = mergeLate(current, save.baseRevision, save.changes, newId);
      return documents.save({ ...save, baseRevision: document.revision, changes });
    }),
    "document.findBase": (base) => {
      const found = lineage.find(base);
      if (!found.ok) return found;
      const { revision } = found.value;
      return ok({ revision, origin: lineage.originOf(base.documentId, revision) ?? base.origin });
    },
    "document.keepLost": (text) => lostText.keep(text),
    "document.rename": ({ documentId, name }) => documents.rename(documentId, name),
    "document.move": ({ documentId, beforeId }) => documents.move(documentId, beforeId),
    "document.setDetails": ({ documentId, changes }) => documents.setDetails(documentId, changes),
    "document.trash": ({ documentId }) => documents.trash(documentId),
    "document.import": transfers.importDocument,
    "document.export": transfers.exportDocuments,
    "document.readOriginal": ({ documentId }) => readOriginal(ports, documentId),
    ...historyHandlers(ports, documents),
    "manuscript.countWords": ({ documentIds }) => ok(manuscript.countWords(documentIds)),
    "manuscript.find": ({ documentIds, query, limit }) => ok(manuscript.find(documentIds, query, limit)),
    "manuscript.replace": ({ documentIds, ...request }) => ok(manuscript.replace(documentIds, request)),
    "manuscript.undoReplace": ({ documents: replaced, ...request }) =>
      ok(manuscript.undoReplace(replaced, request)),
  };
}
