import { z } from "zod";
import { BookFact } from "../../domain/evidence/book-facts/book-fact.ts";
import { ComparedFact, FactsToCompare } from "../../domain/evidence/book-facts/comparison.ts";
import { SubjectPage, SubjectQuery } from "../../domain/evidence/book-facts/listing.ts";
import { PageLine, RelevantFacts } from "../../domain/evidence/book-facts/relevance.ts";
import { Id } from "../../domain/identity.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";
import { InProject } from "./library.ts";

const InRequestsOf = InProject.extend({ maxTokens: z.int() });

/** These are answered on the analysis thread. */
export const bookFactQueries = {
  /** None is a fact of the lines themselves. */
  "bookFacts.relevant": {
    callers: ["agent"],
    input: InProject.extend({ documentId: Id, lines: z.array(PageLine) }),
    output: RelevantFacts,
  },
  "bookFacts.toCompare": { callers: ["agent"], input: InRequestsOf, output: FactsToCompare },
  /** The facts of one subject that no page has had together, in as few requests as will do. */
  "bookFacts.comparisons": {
    callers: ["agent"],
    input: InRequestsOf,
    output: z.array(z.object({ facts: z.array(ComparedFact), settles: z.array(Id) })),
  },
  "bookFacts.list": {
    callers: ["renderer"],
    input: SubjectQuery.extend({ projectId: Id }).strict(),
    output: SubjectPage,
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
  "bookFacts.markCompared": {
    callers: ["agent"],
    input: z.strictObject({ ids: z.array(Id) }),
    output: Nothing,
  },
} as const satisfies Contract;
