import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { Match, MAX_FIND_CHARACTERS, Query } from "../../domain/manuscript/find/query.ts";
import { ReplacedDocument } from "../../domain/manuscript/find/replace.ts";
import type { Contract } from "../rpc/contract.ts";

/** A window leaves out the document on its page, which it knows better than storage does. */
const Documents = z.strictObject({ documentIds: z.array(Id) });

const Replacement = z.strictObject({ query: Query, replacement: z.string().max(MAX_FIND_CHARACTERS) });
export type Replacement = z.infer<typeof Replacement>;

/** Work on the text of many documents at once. */
export const manuscriptOperations = {
  "manuscript.countWords": { callers: ["renderer"], input: Documents, output: z.int() },
  "manuscript.find": {
    callers: ["renderer"],
    input: Documents.extend({ query: Query, limit: z.int().min(1).max(1_000) }),
    output: z.array(Match),
  },
  /** In one transaction. */
  "manuscript.replace": {
    callers: ["renderer"],
    input: Documents.extend(Replacement.shape),
    output: z.array(ReplacedDocument),
  },
  /** In one transaction. Gives how many replacements had been edited since, and were left. */
  "manuscript.undoReplace": {
    callers: ["renderer"],
    input: Replacement.extend({ documents: z.array(ReplacedDocument) }),
    output: z.int(),
  },
} as const satisfies Contract;
