import { isWholeReplay, MAX_REPLAYED } from "../../../domain/data/delivery/order.ts";
import { mergeLate } from "../../../domain/manuscript/document/merge.ts";
import { ok, refuse } from "../../../domain/result.ts";
import type { NewId } from "../../async/clock.ts";
import type { catchUpOperations } from "../../contracts/catch-up.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";
import type { Documents } from "./documents.ts";
import type { Lineage } from "./lineage.ts";

export const catchUpHandlers = (
  stores: Stores,
  documents: Documents,
  lineage: Lineage,
  newId: NewId,
): Handlers<typeof catchUpOperations> => ({
  "delivery.replay": ({ after }) => {
    const kept = stores.deliveries.after(after, MAX_REPLAYED);
    return isWholeReplay(kept, after, stores.deliveries.lastSequence())
      ? ok(kept)
      : refuse("history-gone", "Those events are no longer kept. Take a snapshot.");
  },
  "document.merge": lineage.guard((save) => {
    const document = stores.documents.get(save.documentId);
    if (!document) return NO_SUCH_DOCUMENT;
    const current = stores.blocks.list(document.id, { filter: "all" });
    const changes = mergeLate(current, save.baseRevision, save.changes, newId);
    return documents.save({ ...save, baseRevision: document.revision, changes });
  }),
});
