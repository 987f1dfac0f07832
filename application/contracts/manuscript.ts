import { z } from "zod";
import { Match, MAX_FIND_CHARACTERS, Query } from "../../domain/find/query.ts";
import { Swap } from "../../domain/find/replace.ts";
import { Id } from "../../domain/identity.ts";
import type { Contract } from "./contract.ts";

/** A window leaves out the document on its page, which it knows better than storage does. */
const Documents = z.strictObject({ documentIds: z.array(Id) });

/** Work on the text of many documents at once. */
export const manuscriptOperations = {
  "manuscript.countWords": { callers: ["renderer"], input: Documents, output: z.int() },
  "manuscript.find": {
    callers: ["renderer"],
    input: Documents.extend({ query: Query, limit: z.int().min(1).max(1_000) }),
    output: z.array(Match),
  },
  /** What a replacement would do. It changes nothing. */
  "manuscript.planReplace": {
    callers: ["renderer"],
    input: Documents.extend({ query: Query, replacement: z.string().max(MAX_FIND_CHARACTERS) }),
    output: z.array(Swap),
  },
  /** In one transaction. A block whose words have changed since is left alone, and counted. */
  "manuscript.swap": {
    callers: ["renderer"],
    input: z.strictObject({ commandId: Id, swaps: z.array(Swap) }),
    output: z.object({ skipped: z.int() }),
  },
} as const satisfies Contract;
