import { z } from "zod";
import { Id } from "../../identity.ts";
import { PlacedFact } from "./book-fact.ts";
import type { FactIndex, WeighedFact } from "./fact-index.ts";
import { traitsOf } from "./topics.ts";

const FACTS_A_SENTENCE = 12;
const PRONOUN = /\b(?:he|she|it|they|him|her|them|his|hers|its|their|(?:him|her|it)self)\b/i;
/** How much of a name is still in mind a sentence later, and anywhere else on its page. */
const PRESENCE = { afterPronoun: 0.85, afterOther: 0.6, onPage: 0.3 };
/** What it counts for that the subject is there at all, beside what is said of it. */
const SUBJECT_WEIGHT = 0.7;
/** A sentence with more traits than this shares some with many facts by chance. */
const PLAIN_TRAITS = 8;
/** A sentence's second-best fact counts for this much less, and so on, so that no sentence takes the whole allowance. */
const RANK_DECAY = 0.95;

/** A sentence of a page, or with no block the text that leads up to one. */
export const PageLine = z.object({ blockId: Id.optional(), text: z.string() });
export type PageLine = z.infer<typeof PageLine>;

export const RelevantFacts = z.object({
  facts: z.array(PlacedFact),
  /** For each line, the facts that bear on it, by their place in the list. */
  byLine: z.array(z.array(z.object({ index: z.int(), score: z.number() }))),
});
export type RelevantFacts = z.infer<typeof RelevantFacts>;

/** For each line, how surely it speaks of each subject: by name, by a pronoun after the name, or unnamed nearby. */
function presenceIn(lines: PageLine[], { subjects }: FactIndex): Map<string, number>[] {
  const named = lines.map(({ text }) => subjects.namedIn(text));
  const onPage = new Map<string, number>();
  for (const [about, share] of named.flatMap((each) => [...each]))
    onPage.set(about, Math.max(onPage.get(about) ?? 0, share * PRESENCE.onPage));
  let before = onPage;
  return lines.map(({ text }, line) => {
    const kept = PRONOUN.test(text) ? PRESENCE.afterPronoun : PRESENCE.afterOther;
    const now = onPage
      .entries()
      .map(([about, least]): [string, number] => [
        about,
        Math.max(least, kept * before.get(about)!, named[line]!.get(about) ?? 0),
      ]);
    return (before = new Map(now));
  });
}

/** What the rest of the book, before or after, says of the subjects of a page. */
export function relevantFacts(index: FactIndex, documentId: string, lines: PageLine[]): RelevantFacts {
  const byBlock = Map.groupBy(lines, ({ blockId }) => blockId);
  const isOwn = (fact: PlacedFact) =>
    fact.documentId === documentId &&
    byBlock
      .get(fact.blockId)
      ?.some(({ text }) => fact.sentence.includes(text) || text.includes(fact.sentence));
  const own = new Set(index.facts.filter(isOwn));
  const chosen = new Map<WeighedFact, number>();

  const byLine = presenceIn(lines, index).map((presence, line) => {
    const { blockId, text } = lines[line]!;
    if (!blockId) return [];
    const traits = traitsOf(text);
    const closeness = index.closenessTo(traits);
    const focus = Math.sqrt(Math.min(1, PLAIN_TRAITS / traits.length));
    const scored = [...presence].flatMap(([about, sureness]) => {
      const subject = SUBJECT_WEIGHT * index.rarityOf(index.ofSubject(about).length);
      const facts = index.under(about).filter((fact) => !own.has(fact));
      return facts.map((fact) => ({
        fact,
        score: sureness * (subject + focus * (closeness.get(fact) ?? 0)),
      }));
    });
    return scored
      .sort((a, b) => b.score - a.score)
      .slice(0, FACTS_A_SENTENCE)
      .map(({ fact, score }, rank) => {
        if (!chosen.has(fact)) chosen.set(fact, chosen.size);
        return { index: chosen.get(fact)!, score: score * RANK_DECAY ** rank };
      });
  });
  return { facts: Array.from(chosen.keys(), (fact) => PlacedFact.parse(fact)), byLine };
}
