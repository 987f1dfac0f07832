import { z } from "zod";
import { MAX_QUERY_CHARACTERS } from "../../domain/evidence/evidence.ts";
import { Highlight, HighlightChanges } from "../../domain/evidence/highlights/highlight.ts";
import { HighlightPage, HighlightQuery } from "../../domain/evidence/highlights/listing.ts";
import { Id } from "../../domain/identity.ts";
import { windowCommand, type Contract } from "../rpc/contract.ts";
import { InProject } from "./library.ts";

export const highlightOperations = {
  /** Of one that is there already, only the note changes. */
  "highlight.save": windowCommand(Highlight),
  "highlight.remove": windowCommand(z.strictObject({ id: Id })),
  "highlights.changes": {
    callers: ["renderer"],
    input: z.strictObject({ sourceId: Id, after: z.int() }),
    output: HighlightChanges,
  },
  /** Source by source, in reading order. */
  "highlights.list": {
    callers: ["renderer"],
    input: InProject.extend(HighlightQuery.shape),
    output: HighlightPage,
  },
  /** Those that bear on a sentence, the best first; for the word "highlights", the latest. */
  "highlights.search": {
    callers: ["agent"],
    input: InProject.extend({ query: z.string().max(MAX_QUERY_CHARACTERS), limit: z.int().min(1).max(40) }),
    output: z.object({ found: z.array(Highlight), count: z.int() }),
  },
} as const satisfies Contract;
