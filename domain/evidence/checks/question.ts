import type { Weights } from "../ranking.ts";
import { indexTermsOf, keysOf, wordsOf } from "../terms.ts";

/** What a check looked for in the sources. It is kept, so as to tell whether a new source could change the answer. */
export interface Question {
  /** What each key counts for. */
  weights: [key: string, weight: number][];
  /** A passage whose keys come to less would not have been among the answers. */
  floor: number;
}

/** Any passage answers it. So does any for a phrase of common words, which has no keys. */
export const ANYTHING: Question = { weights: [], floor: 0 };

/** Weights are rounded when they are kept, and a tie may go either way. */
const LEEWAY = 0.95;

const weightOf = (weights: Question["weights"]): number =>
  weights.reduce((sum, [, weight]) => sum + weight, 0);

/** `weakest` is the share of the whole weight that the weakest answer held. */
export function questionOf(weights: Weights, weakest: number): Question {
  const rounded = Array.from(weights, ([key, weight]): [string, number] => [key, Math.ceil(weight * 10)]);
  return { weights: rounded, floor: Math.floor(weakest * weightOf(rounded)) };
}

/** Gives a test of whether any of these passages could be among the answers to a question. */
export function answerableBy(passages: string[]): (question: Question) => boolean {
  const holders = new Map<string, number[]>();
  passages.forEach((text, passage) => {
    for (const key of new Set([...indexTermsOf(text), ...keysOf(wordsOf(text))]))
      (holders.get(key) ?? holders.set(key, []).get(key)!).push(passage);
  });
  const held = new Float32Array(passages.length);
  return ({ weights, floor }) => {
    if (weights.length === 0) return passages.length > 0;
    const present = weights.filter(([key]) => holders.has(key));
    if (weightOf(present) < floor * LEEWAY) return false;
    held.fill(0);
    return present.some(([key, weight]) =>
      holders.get(key)!.some((passage) => (held[passage]! += weight) >= floor * LEEWAY),
    );
  };
}
