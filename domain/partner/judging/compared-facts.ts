import type { ComparedFact } from "../../evidence/book-facts/comparison.ts";
import { inContext } from "../../manuscript/anchor/anchor.ts";
import type { LabelledPage } from "./labelled-page.ts";
import { Labels } from "./labels.ts";
import { describeFacts } from "./page-facts.ts";
import type { Judgement } from "./report.ts";
import type { Sentence } from "./sentence.ts";

function sentenceOf({ anchor, sentence: text }: ComparedFact): Sentence {
  const passage = { blockId: anchor.blockId, text: inContext(anchor) };
  const from = anchor.prefix.length;
  return { passage, from, to: from + anchor.quote.length, text, lead: "", standing: "new" };
}

/** Sets facts side by side for a model. Each stands for its sentence, so that the report is read as a page's is. */
export function layOutComparison(compared: ComparedFact[]) {
  const labels = new Labels();
  const facts = compared.map((fact) => ({ ...fact, label: labels.next("f"), own: sentenceOf(fact) }));
  const pages = Array.from(
    Map.groupBy(facts, ({ documentId }) => documentId),
    ([documentId, ofDocument]): LabelledPage => ({
      documentId,
      title: ofDocument[0]!.chapter,
      revision: ofDocument[0]!.revision,
      items: ofDocument.map(({ label, own }) => ({
        label,
        sentence: own,
        passages: [],
        reminders: [],
        findings: [],
        context: [],
      })),
      passages: [],
      facts: [],
    }),
  );

  /** Each contradiction once, whichever way round it has been put. The model has not seen the words, so it mends none. */
  function newContradictions(judgements: Judgement[]): Judgement[] {
    const pairOf = (...blockIds: string[]) => blockIds.toSorted().join(" ");
    const raised = new Set(
      facts.flatMap(({ blockId, disputes }) => disputes.map((other) => pairOf(blockId, other))),
    );
    return judgements.flatMap(({ page, sentence, verdict, reason, evidence: cited }) => {
      const pairWith = ({ blockId = "" }: { blockId?: string | undefined }) =>
        pairOf(sentence.passage.blockId, blockId);
      const evidence = verdict === "contradicted" ? cited.filter((each) => !raised.has(pairWith(each))) : [];
      for (const each of evidence) raised.add(pairWith(each));
      return evidence.length > 0
        ? { page, sentence, verdict: "contradicted" as const, reason, evidence }
        : [];
    });
  }
  return { pages, task: `Facts of the draft:\n${describeFacts(facts)}`, newContradictions };
}
