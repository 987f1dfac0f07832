import { bearsOn, type Ranked } from "../ranking.ts";

const WORDS_WEIGHT = 0.6;
const RELEVANCE_WEIGHT = 0.06;
const MAX_CONTENDERS = 5;
const CONTENDING_GAP = 0.3;
/** A sentence whose best passage fits less is about something else, and is looked at no further. */
const LEAST_FIT = 0.8;
/** Below these, a passage that has none of the words is on another subject. */
const LEAST_SIMILARITY = { query: 0.35, claim: 0.5 };

/** A passage, weighed by its words and by its meaning. */
export interface Fitted<Candidate> extends Ranked<Candidate> {
  similarity: number;
}

const fitOf = ({ strength, similarity }: Fitted<unknown>): number => WORDS_WEIGHT * strength + similarity;

export const byFit = (a: Fitted<unknown>, b: Fitted<unknown>): number =>
  Number(b.isVerbatim) - Number(a.isVerbatim) || fitOf(b) - fitOf(a);

export const mayBeTheSource = (found: Fitted<unknown>): boolean =>
  fitOf(found) >= LEAST_FIT || found.similarity >= LEAST_SIMILARITY.claim;

export const answersQuery = (found: Fitted<unknown>): boolean =>
  found.matchedKeys > 0 || found.isVerbatim || found.similarity >= LEAST_SIMILARITY.query;

export const bearsOnClaim = (found: Fitted<unknown>): boolean =>
  bearsOn(found) || found.similarity >= LEAST_SIMILARITY.claim;

/** The first few, where it is too close to call. Only they are worth the slower model's time. */
export function contendersIn<Found extends Fitted<unknown>>(fitted: Found[]): Found[] {
  const [first] = fitted;
  if (!first || first.isVerbatim) return [];
  const close = fitted.slice(0, MAX_CONTENDERS).filter((each) => fitOf(first) - fitOf(each) < CONTENDING_GAP);
  return close.length > 1 ? close : [];
}

export const finalScore = ({ strength }: Fitted<unknown>, relevance: number): number =>
  WORDS_WEIGHT * strength + RELEVANCE_WEIGHT * relevance;
