import { z } from "zod";
import { BookFact } from "../../domain/evidence/book-facts/book-fact.ts";
import { PageLine, RelevantFacts } from "../../domain/evidence/book-facts/relevance.ts";
import { Id } from "../../domain/identity.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";
import { InProject } from "./library.ts";

/** These are answered on the analysis thread. */
export const bookFactQueries = {
  /** None is a fact of the lines themselves. */
  "bookFacts.relevant": {
    callers: ["agent"],
    input: InProject.extend({ documentId: Id, lines: z.array(PageLine) }),
    output: RelevantFacts,
  },
} as const satisfies Contract;

export const bookFactOperations = {
  ...bookFactQueries,
  /** Those of one page. They replace what their sentences had. One whose sentence has gone is dropped. */
  "bookFacts.record": {
    callers: ["agent"],
    input: z.strictObject({
      documentId: Id,
      facts: z.array(BookFact.pick({ anchor: true, about: true, says: true })),
      /** The facts that the page showed. */
      shown: z.array(Id),
    }),
    output: Nothing,
  },
} as const satisfies Contract;
