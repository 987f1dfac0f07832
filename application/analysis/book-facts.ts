import { anchorWithObjects, PlacedFact } from "../../domain/evidence/book-facts/book-fact.ts";
import {
  comparisonsOf,
  sizeOfComparisons,
  type ComparedFact,
} from "../../domain/evidence/book-facts/comparison.ts";
import type { FactIndex } from "../../domain/evidence/book-facts/fact-index.ts";
import { SubjectList } from "../../domain/evidence/book-facts/listing.ts";
import { relevantFacts } from "../../domain/evidence/book-facts/relevance.ts";
import { passagesOf } from "../../domain/manuscript/document/passage.ts";
import { ok } from "../../domain/result.ts";
import type { bookFactQueries } from "../contracts/book-facts.ts";
import type { Handlers } from "../rpc/contract.ts";
import type { Stores } from "../storage/ports.ts";
import { PlacedFacts } from "./placed-facts.ts";
import type { AnalysisPorts } from "./ports.ts";

/** With what a card on its sentence would need. */
function toCompare({ documents, blocks, claims }: Stores, fact: PlacedFact): ComparedFact[] {
  const { documentId, blockId, sentence } = fact;
  const version = blocks.get(documentId, blockId);
  const anchor = version && anchorWithObjects(sentence, passagesOf(version.block));
  if (!anchor) return [];
  const disputes = claims
    .filedUnder([blockId])
    .filter((claim) => claim.verdict === "contradicted" && claim.anchor.quote === sentence)
    .flatMap(({ evidence }) => evidence.flatMap((each) => each.blockId ?? []));
  return [{ ...PlacedFact.parse(fact), anchor, revision: documents.get(documentId)!.revision, disputes }];
}

/** These need no full-text index, and so never wait for one. */
export function bookFactAnswers({ stores }: AnalysisPorts): Handlers<typeof bookFactQueries> {
  let open: { projectId: string; facts: PlacedFacts } | undefined;
  const lists = new WeakMap<FactIndex, SubjectList>();
  function indexOf(projectId: string) {
    if (open?.projectId !== projectId) open = { projectId, facts: new PlacedFacts(stores, projectId) };
    return open.facts.index();
  }
  return {
    "bookFacts.relevant": ({ projectId, documentId, lines }) =>
      ok(relevantFacts(indexOf(projectId), documentId, lines)),
    "bookFacts.toCompare": ({ projectId, maxTokens }) => ok(sizeOfComparisons(indexOf(projectId), maxTokens)),
    "bookFacts.comparisons": ({ projectId, maxTokens }) =>
      ok(
        comparisonsOf(indexOf(projectId), maxTokens).map(({ facts, settles }) => ({
          facts: facts.flatMap((fact) => toCompare(stores, fact)),
          settles,
        })),
      ),
    "bookFacts.list": ({ projectId, ...query }) => {
      const index = indexOf(projectId);
      if (!lists.has(index)) lists.set(index, new SubjectList(index));
      return ok(lists.get(index)!.page(query));
    },
  };
}
