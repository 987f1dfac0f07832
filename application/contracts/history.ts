import { z } from "zod";
import { Id, Revision } from "../../domain/identity.ts";
import { PlacedChange } from "../../domain/manuscript/history/comparison.ts";
import { KeptRevision, MAX_VERSION_NAME_CHARACTERS } from "../../domain/manuscript/history/revision.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

const InDocument = z.strictObject({ documentId: Id });

export const historyOperations = {
  "history.timeline": { callers: ["renderer"], input: InDocument, output: z.array(KeptRevision) },
  "history.compare": {
    callers: ["renderer"],
    /** Revision 0 is the empty page. */
    input: InDocument.extend({ from: Revision, to: Revision, limit: z.int().positive() }),
    output: z.object({ changes: z.array(PlacedChange), total: z.int() }),
  },
  "history.name": {
    callers: ["renderer"],
    input: InDocument.extend({
      revision: Revision,
      name: z.string().trim().max(MAX_VERSION_NAME_CHARACTERS),
    }),
    output: Nothing,
  },
  "history.restore": {
    callers: ["renderer"],
    input: InDocument.extend({ commandId: Id, revision: Revision }),
    output: z.object({ revision: Revision }),
  },
} as const satisfies Contract;
