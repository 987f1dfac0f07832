import { z } from "zod";
import type { LabelledPage } from "./labelled-page.ts";
import type { PageReport } from "./report.ts";

/**
 * A reply that a server holds to a schema, in place of a tool call. The model is not shown the schema, so
 * `guidance` describes it. Parsing the reply gives the tool's input.
 */
export interface Form<Input = unknown> {
  guidance: string;
  reply: z.ZodType<Input>;
}

type Labelled = { label: string }[];

const MAX = { passages: 3, clashes: 5, facts: 20, notes: 2 };
const SENTENCES_A_FACT = 3;
const NO_TOOLS = "You cannot call tools here. Answer with JSON alone";

// Every string and list has an end, or a small model goes round until it is cut off. These bounds are for the
// server, and a reply that passes them is not refused.
const text = (maxLength: number) => z.string().meta({ maxLength });
const listOf = <Item extends z.ZodType>(item: Item, maxItems: number) => z.array(item).meta({ maxItems });
const oneOf = (labelled: Labelled) => z.enum(labelled.map(({ label }) => label));
const cited = (labelled: Labelled) => listOf(oneOf(labelled), MAX.passages).min(1);

const FAULT = { words: text(120), reason: text(200), fix: text(120).optional() };

const clashOf = (sentences: Labelled, grounds: Labelled) =>
  z.object({ sentence: oneOf(sentences), verdict: z.literal("contradicted"), passages: cited(grounds) });

/** One answer under the label of each of these sentences, so that none is skipped or judged twice. */
function verdictsOn(sentences: Labelled, passages: Labelled, facts: Labelled) {
  const answer = z.union([
    z.object({ verdict: z.literal("supported"), passages: cited(passages) }),
    z.object({
      verdict: z.enum(["contradicted", "partly_supported"]),
      passages: cited([...passages, ...facts]),
      ...FAULT,
    }),
    z.object({ verdict: z.literal("not_found") }),
    z.object({ verdict: z.literal("no_claim") }),
  ]);
  return z
    .object(Object.fromEntries(sentences.map(({ label }) => [label, answer])))
    .transform((answers) =>
      Object.entries(answers).flatMap(([sentence, given]) =>
        given.verdict === "no_claim" ? [] : { sentence, ...given },
      ),
    );
}

const describeVerdicts = (sentences: Labelled): string =>
  `"verdicts" has an entry under each of ${sentences.map(({ label }) => label).join(", ")}. Each is one of:
{"verdict": "supported", "passages": [labels]}
{"verdict": "contradicted" or "partly_supported", "passages": [labels], "words": the faulty words, "reason": why}
{"verdict": "not_found"}
{"verdict": "no_claim"}, for opinion or invention`;

/** The first reading of a page. With no passages, a sentence needs an entry only if it is at fault. */
export function reportForm(page: LabelledPage): Form<PageReport> {
  const sentence = oneOf(page.items);
  const claims = page.passages.length > 0 ? page.items : [];
  const clash = clashOf(page.items, [...page.facts, ...page.items]).extend(FAULT);
  const fact = z.object({ sentence, about: text(60), says: text(80) });
  const note = z.object({ sentence, title: text(80), ...FAULT });
  const maxFacts = Math.min(MAX.facts, Math.ceil(page.items.length / SENTENCES_A_FACT));
  const reply = z
    .object({
      verdicts: verdictsOn(claims, page.passages, page.facts),
      clashes: listOf(clash, Math.min(MAX.clashes, page.items.length)).optional(),
      facts: listOf(fact, maxFacts).optional(),
      notes: listOf(note, MAX.notes).optional(),
    })
    .transform(({ verdicts, clashes = [], facts, notes }) => ({
      verdicts: [...verdicts, ...clashes],
      facts,
      notes,
    }));
  const guidance = [
    `${NO_TOOLS}: {"verdicts": {…}}.`,
    claims.length > 0 ? describeVerdicts(claims) : `"verdicts" stays empty.`,
    "Add these lists only if you have something for them:",
    `"clashes", for a sentence that the draft contradicts: {"sentence", "verdict", "passages", "words", "reason"}`,
    `"facts": {"sentence", "about", "says"}`,
    `"notes": {"sentence", "title", "words", "reason"}`,
  ].join("\n");
  return { guidance, reply };
}

export function comparisonForm(pages: LabelledPage[]): Form<PageReport> {
  const facts = pages.flatMap(({ items }) => items);
  const clash = clashOf(facts, facts).extend({ reason: FAULT.reason });
  return {
    guidance: `${NO_TOOLS}: {"verdicts": []}, with a verdict in the list for each contradiction, if there is any.`,
    reply: z.object({ verdicts: listOf(clash, Math.min(MAX.clashes, facts.length)) }),
  };
}

export const searchForm = (doubts: number): Form<{ queries: string[] }> => ({
  guidance: `${NO_TOOLS}: {"queries": [one short query for each doubt]}.`,
  reply: z.object({ queries: listOf(text(100), doubts) }),
});

/** It may rest only on what the search found. With nothing found, there is nothing to ask. */
export function secondLookForm(doubted: Labelled, passages: Labelled): Form<PageReport> | undefined {
  if (passages.length === 0) return undefined;
  return {
    guidance: `${NO_TOOLS}: {"verdicts": {…}}.\n${describeVerdicts(doubted)}`,
    reply: z.object({ verdicts: verdictsOn(doubted, passages, []) }),
  };
}
