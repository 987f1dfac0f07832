import { z } from "zod";
import { Delivery } from "../../domain/data/delivery/event.ts";
import { Id, Revision } from "../../domain/identity.ts";
import { BlockChanges } from "../../domain/manuscript/document/changes.ts";
import { Origin } from "../../domain/manuscript/document/origin.ts";
import { Decision } from "../../domain/suggestion/suggestion.ts";
import type { Contract } from "../rpc/contract.ts";

export const Save = z.strictObject({
  commandId: Id,
  documentId: Id,
  baseRevision: Revision,
  /** Of the base revision. The journals of the first release have none. */
  origin: Origin.optional(),
  changes: BlockChanges,
  decisions: z.array(Decision),
});
export type Save = z.infer<typeof Save>;

/** For a window that has fallen behind storage. */
export const catchUpOperations = {
  "delivery.replay": {
    callers: ["renderer"],
    input: z.strictObject({ after: z.int() }),
    output: z.array(Delivery),
  },
  /** Takes a save that `document.save` refused as stale. */
  "document.merge": { callers: ["renderer"], input: Save, output: z.object({ revision: Revision }) },
} as const satisfies Contract;
