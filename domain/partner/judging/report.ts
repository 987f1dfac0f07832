import { z } from "zod";
import { Verdict } from "../../evidence/claim.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import { withoutReasoning } from "../../suggestion/wording.ts";
import { narrowedTo } from "./excerpts.ts";
import type { LabelledPage } from "./labelled-page.ts";
import { labelIn } from "./labels.ts";
import { draftEvidence } from "./page-facts.ts";
import type { Sentence } from "./sentence.ts";

const Point = z.object({
  sentence: z.string(),
  words: z.string().describe("The part of the sentence meant, copied exactly.").optional(),
  fix: z.string().describe("Plain text to replace those words, if there is one plain fix.").optional(),
  reason: z.string().optional(),
});

/** A model's whole answer to a page. Strict, or findings under another name would pass for a clean page. */
export const PageReport = z.strictObject({
  verdicts: z.array(Point.extend({ verdict: Verdict, passages: z.array(z.string()).optional() })).optional(),
  facts: z.array(z.object({ sentence: z.string(), about: z.string(), says: z.string() })).optional(),
  notes: z.array(Point.extend({ title: z.string() })).optional(),
});
export type PageReport = z.infer<typeof PageReport>;

/** One entry of a report, with its labels looked up. A note has a title and no verdict, and a fact has neither. */
export interface Judgement extends Omit<z.infer<typeof Point>, "sentence"> {
  page: LabelledPage;
  sentence: Sentence;
  verdict?: Verdict;
  title?: string;
  fact?: { about: string; says: string };
  reason: string;
  evidence: Evidence[];
}

/** The draft can contradict a sentence, by a fact or by another sentence of the page, but cannot support it. */
const placesInDraft = (pages: LabelledPage[]): Map<string, Evidence> =>
  new Map(
    pages.flatMap(({ documentId, title: chapter, items, facts }) => [
      ...items.map(({ label, sentence: { passage, text } }): [string, Evidence] => [
        label,
        draftEvidence({ documentId, chapter, blockId: passage.blockId, sentence: text }),
      ]),
      ...facts.map((fact): [string, Evidence] => [fact.label, draftEvidence(fact)]),
    ]),
  );

/** One bad entry does not cost the others. Each refusal says how to mend its entry. */
export function readReport(
  pages: LabelledPage[],
  { verdicts = [], notes = [], facts = [] }: PageReport,
): { judgements: Judgement[]; refusals: string[] } {
  const sentences = new Map(
    pages.flatMap((page) => page.items.map(({ label, sentence }) => [label, { page, sentence }])),
  );
  const grounds = new Map(pages.flatMap((page) => page.passages.map((each) => [each.label, each.evidence])));
  const inDraft = placesInDraft(pages);
  const judgements: Judgement[] = [];
  const refusals: string[] = [];
  for (const entry of [...verdicts, ...notes, ...facts]) {
    const subject = sentences.get(labelIn(entry.sentence));
    if (!subject) {
      refusals.push(
        `No sentence is labelled ${JSON.stringify(entry.sentence.slice(0, 40))}. Give a label from the page.`,
      );
      continue;
    }
    if ("says" in entry) {
      judgements.push({
        ...subject,
        fact: { about: entry.about, says: entry.says },
        reason: "",
        evidence: [],
      });
      continue;
    }
    const reason = withoutReasoning(entry.reason ?? "").trim();
    const cited = new Set("verdict" in entry ? entry.passages?.map(labelIn) : []);
    const about = [entry.words ?? subject.sentence.text, entry.fix ?? "", reason, subject.sentence.text].join(
      " ",
    );
    cited.delete(labelIn(entry.sentence));
    const elsewhere = [...cited].flatMap((label) => inDraft.get(label) ?? []);
    const isContradiction = "verdict" in entry && entry.verdict === "contradicted";
    const evidence = [
      ...[...cited].flatMap((label) => grounds.get(label) ?? []).map((each) => narrowedTo(about, each)),
      ...(isContradiction ? elsewhere : []),
    ];
    // That a sentence agrees with the rest of the draft needs no record.
    if (evidence.length === 0 && elsewhere.length > 0 && "verdict" in entry && entry.verdict === "supported")
      continue;
    if ("verdict" in entry && entry.verdict === "supported" && evidence.length === 0) {
      refusals.push(
        `The verdict on ${labelIn(entry.sentence)} needs the label of a passage. With none, it is not_found.`,
      );
      continue;
    }
    // A doubt that names no passage is still a doubt, and must reach the writer.
    const ungrounded = "verdict" in entry && evidence.length === 0 && { verdict: "not_found" as const };
    judgements.push({
      ...entry,
      ...subject,
      ...ungrounded,
      reason,
      evidence,
    });
  }
  return { judgements, refusals };
}
