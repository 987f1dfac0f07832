import type { Weights } from "../ranking.ts";
import { termsOf } from "../terms.ts";
import { statementsOf, type Statement } from "./statement.ts";

/** A word that no source has is as likely the writer's own for the same thing, so it weighs no more than a rare one. */
const FULL_RARITY = 5;
/** In a small project these are as rare as any word, and they still tell little. */
const EVERYDAY = new Set(
  termsOf(`again ago almost already always among another around away back became become began came come day down even
  ever every far few get give given go good got great had hand just kind know known last later least left less like
  little long look made make man many men mere near nearly never new next now number off often old once own part people
  perhaps place put rather said same saw say see seem seen several since still take taken tell thing think though
  thought time together told took total use way well went whole within without year feet foot mile hour week month`),
);
const EVERYDAY_WEIGHT = 0.35;
/** What a word counts for in the next sentence or the last, in the rest of the passage, and in another passage. */
const DISCOUNT = { beside: 0.6, passage: 0.4, source: 0.2 };
/** Enough passages of a long book will have every word between them. */
const SOURCE_PASSAGES = 3;

/** Some of a source's text. */
export interface Excerpt {
  ownerId: string;
  text: string;
}

/** A sentence of a source that the draft's may rest on. */
export interface Counterpart {
  statement: Statement;
  /** Which of the excerpts it is in. */
  excerpt: number;
  ownerId: string;
  /** The sentences of its excerpt, itself among them. */
  passage: Statement[];
  /** The weight of the draft's words that it has, and less for those that stand around it. */
  weight: number;
  /** The same as a share of the draft's sentence, from 0 to 1. */
  share: number;
  /** The share that its source has in its best few excerpts. */
  sourceShare: number;
  /** The weight of the words that make up that share. */
  sourceWeight: number;
  /** How much the rest of the draft's paragraph points to it, from 0 to 1. */
  context: number;
}

/** What surrounds a sentence of the draft. */
export interface Context {
  neighbours: Statement[];
  /** The sources that its paragraph is seen to use. */
  sourceIds: Set<string>;
}

/** How much each word tells, from 0 to 1, by its rarity in the sources. */
export type Weigh = (term: string) => number;

export const weighing =
  (rarities: Weights): Weigh =>
  (term) =>
    Math.min(EVERYDAY.has(term) ? EVERYDAY_WEIGHT : 1, (rarities.get(term) ?? FULL_RARITY) / FULL_RARITY);

export function weightOf(terms: Iterable<string>, weigh: Weigh): number {
  let total = 0;
  for (const term of terms) total += weigh(term);
  return total;
}

const termsIn = (statements: Statement[]) => new Set(statements.flatMap(({ telling }) => [...telling]));

/** Every sentence of the excerpts, with how far the draft's sentence rests on it. */
export function counterpartsOf(
  ours: Statement,
  excerpts: Excerpt[],
  weigh: Weigh,
  context: Context,
): Counterpart[] {
  // To have all of a short sentence is no great feat.
  const total = weightOf(ours.telling, weigh) + 0.75;
  const around = termsIn(context.neighbours).difference(ours.telling);
  const read = excerpts.map(({ ownerId, text }) => {
    const passage = statementsOf(text);
    return { ownerId, passage, weight: weightOf(ours.telling.intersection(termsIn(passage)), weigh) };
  });
  return read.flatMap(({ ownerId, passage }, excerpt) => {
    const inPassage = termsIn(passage);
    const inSource = termsIn(
      read
        .filter((each) => each.ownerId === ownerId)
        .toSorted((a, b) => b.weight - a.weight)
        .slice(0, SOURCE_PASSAGES)
        .flatMap((each) => each.passage),
    );
    const sourceWeight = weightOf(ours.telling.intersection(inSource), weigh);
    const pointing = weightOf(around.intersection(inPassage), weigh) / Math.max(3, weightOf(around, weigh));
    return passage.map((statement, index) => {
      const beside = [passage[index - 1], passage[index + 1]];
      const discountOf = (term: string) => {
        if (statement.telling.has(term)) return 1;
        if (beside.some((each) => each?.telling.has(term))) return DISCOUNT.beside;
        return inPassage.has(term) ? DISCOUNT.passage : inSource.has(term) ? DISCOUNT.source : 0;
      };
      const weight = weightOf(ours.telling, (term) => weigh(term) * discountOf(term));
      return {
        statement,
        excerpt,
        ownerId,
        passage,
        weight,
        share: weight / total,
        sourceShare: sourceWeight / total,
        sourceWeight,
        context: Math.min(1, pointing + (context.sourceIds.has(ownerId) ? 0.3 : 0)),
      };
    });
  });
}
