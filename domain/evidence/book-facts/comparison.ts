import { z } from "zod";
import { Id, Revision } from "../../identity.ts";
import { Anchor } from "../../manuscript/anchor/anchor.ts";
import { PlacedFact } from "./book-fact.ts";
import { FactIndex, type WeighedFact } from "./fact-index.ts";
import { tokensOfFact } from "./fact-line.ts";

/** Where a subject has more facts than one request holds, each is set beside at least this many of its closest. */
export const MIN_RIVALS = 3;

export const ComparedFact = PlacedFact.extend({
  /** Its sentence as it stands at that revision, with any footnotes. */
  anchor: Anchor,
  revision: Revision,
  /** The blocks that its sentence has been found to contradict already. */
  disputes: z.array(Id),
});
export type ComparedFact = z.infer<typeof ComparedFact>;

/** One request's worth. Once it is answered, the facts that it `settles` have met their rivals. */
export interface Comparison<Fact> {
  facts: Fact[];
  settles: string[];
}

const tokensOf = (facts: PlacedFact[]): number => facts.reduce((sum, fact) => sum + tokensOfFact(fact), 0);

const haveMet = (a: WeighedFact, b: WeighedFact): boolean =>
  a.page?.id === b.page?.id || Boolean(a.page?.shown.includes(b.id) || b.page?.shown.includes(a.id));

/** Gives, for a fact of the subject, the others that no page has had with it: all of them, or its closest. */
function rivalsAmong(facts: WeighedFact[], maxTokens: number) {
  const tokens = tokensOf(facts);
  if (tokens <= maxTokens) return (fact: WeighedFact) => facts.filter((each) => !haveMet(fact, each));
  const room = (facts.length * maxTokens) / tokens;
  const count = Math.max(MIN_RIVALS, Math.floor(room / facts.filter(({ page }) => page).length) - 1);
  const index = new FactIndex(facts);
  return (fact: WeighedFact) =>
    [...index.closenessTo(fact.traits.keys().filter((trait) => fact.traits.get(trait)! >= 1))]
      .sort(([, a], [, b]) => b - a)
      .values()
      .map(([each]) => each)
      .filter((each) => !haveMet(fact, each))
      .take(count)
      .toArray();
}

/** Shares out the facts that have yet to meet others of their subject. The first has no facts, and needs no request. */
export function comparisonsOf(index: FactIndex, maxTokens: number): Comparison<WeighedFact>[] {
  const subjectOf = ({ about }: PlacedFact) => index.subjects.fullNamesOf(about)[0]!;
  const needless: string[] = [];
  const requests: { facts: Set<WeighedFact>; settles: string[]; tokens: number }[] = [];
  const waiting = Map.groupBy(
    index.facts.filter(({ page }) => page),
    subjectOf,
  );
  for (const [about, facts] of Map.groupBy([...waiting.values()].flat(), (fact) => fact.about)) {
    const rivalsOf = rivalsAmong(index.ofSubject(about), maxTokens);
    for (const fact of facts) {
      const group = [fact, ...rivalsOf(fact)];
      if (group.length === 1) {
        needless.push(fact.id);
        continue;
      }
      const costIn = ({ facts: there }: { facts: Set<WeighedFact> }) =>
        tokensOf(group.filter((each) => !there.has(each)));
      const last = requests.at(-1);
      if (!last || last.tokens + costIn(last) > maxTokens)
        requests.push({ facts: new Set(), settles: [], tokens: 0 });
      const request = requests.at(-1)!;
      request.tokens += costIn(request);
      request.settles.push(fact.id);
      for (const each of group) request.facts.add(each);
    }
  }
  const bySubject = (facts: Set<WeighedFact>) =>
    [
      ...Map.groupBy(
        index.facts.filter((fact) => facts.has(fact)),
        subjectOf,
      ).values(),
    ].flat();
  return [
    { facts: [], settles: needless },
    ...requests.map(({ facts, settles }) => ({ facts: bySubject(facts), settles })),
  ];
}

/** For an estimate, before anything is sent. */
export const FactsToCompare = z.object({
  /** How many wait to meet others, and what it takes to send them. */
  waiting: z.int(),
  waitingTokens: z.int(),
  /** Of all that the book has, which new facts may have to meet. */
  knownTokens: z.int(),
});
export type FactsToCompare = z.infer<typeof FactsToCompare>;

export function sizeOfComparisons(index: FactIndex, maxTokens: number): FactsToCompare {
  const [, ...requests] = comparisonsOf(index, maxTokens);
  return {
    waiting: requests.flatMap(({ settles }) => settles).length,
    waitingTokens: tokensOf(requests.flatMap(({ facts }) => facts)),
    knownTokens: tokensOf(index.facts),
  };
}
