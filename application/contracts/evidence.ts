import { z } from "zod";
import { FoundPassage, MAX_QUERY_CHARACTERS } from "../../domain/evidence/evidence.ts";
import { Id } from "../../domain/identity.ts";
import { Nothing, type Contract } from "./contract.ts";

export const evidenceOperations = {
  /** The best passages first. The query is only ever words: nothing in it is an operator. */
  "evidence.search": {
    callers: ["renderer", "agent"],
    input: z.strictObject({
      projectId: Id,
      query: z.string().max(MAX_QUERY_CHARACTERS),
      within: z.enum(["sources", "draft"]).optional(),
      limit: z.int().min(1).max(40).optional(),
      /** The query is a sentence of the draft, and only passages that bear on it are wanted. */
      isClaim: z.boolean().optional(),
    }),
    output: z.object({ passages: z.array(FoundPassage) }),
  },
  /** Resolves once the built-in checks' suggestions are up to date. */
  "checks.run": {
    callers: ["renderer"],
    input: z.strictObject({ projectId: Id, openInEachDocument: z.int().positive().optional() }),
    output: Nothing,
  },
} as const satisfies Contract;
