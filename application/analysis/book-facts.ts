import { relevantFacts } from "../../domain/evidence/book-facts/relevance.ts";
import { ok } from "../../domain/result.ts";
import type { bookFactQueries } from "../contracts/book-facts.ts";
import type { Handlers } from "../rpc/contract.ts";
import { PlacedFacts } from "./placed-facts.ts";
import type { AnalysisPorts } from "./ports.ts";

/** These need no full-text index, and so never wait for one. */
export function bookFactAnswers({ stores }: AnalysisPorts): Handlers<typeof bookFactQueries> {
  let open: { projectId: string; facts: PlacedFacts } | undefined;
  function indexOf(projectId: string) {
    if (open?.projectId !== projectId) open = { projectId, facts: new PlacedFacts(stores, projectId) };
    return open.facts.index();
  }
  return {
    "bookFacts.relevant": ({ projectId, documentId, lines }) =>
      ok(relevantFacts(indexOf(projectId), documentId, lines)),
  };
}
