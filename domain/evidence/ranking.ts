import { sentencesOf } from "../manuscript/text/sentences.ts";
import { holds, termLine, type Word } from "./terms.ts";

const SATURATION = 0.6;
const LENGTH_EFFECT = 0.3;
const USUAL_LINE_CHARACTERS = 650;
const PAIR_WEIGHT = 0.3;
const SENTENCE_WEIGHT = 0.3;
const OWNER_WEIGHT = 1;

/** How much each key of a query tells: the rarer in the project, the more. */
export type Weights = Map<string, number>;

/** Without them, in a project of three paragraphs every word that occurs at all would seem common. */
const IMAGINED_PASSAGES = 200;

export const rarity = (passagesWithKey: number, passages: number): number =>
  Math.log(1 + (passages + IMAGINED_PASSAGES - passagesWithKey + 0.5) / (passagesWithKey + 0.5));

export interface Ranked<Candidate> {
  candidate: Candidate;
  /** The sentence that holds most of the query. */
  sentence: string;
  /** The share of the query's weight that the passage holds, from 0 to 1. */
  coverage: number;
  /** The same for all the passages found in its source. */
  ownerCoverage: number;
  matchedKeys: number;
  /** It has the whole query, word for word. */
  isVerbatim: boolean;
  /** What it is ordered by. About 3 for a passage that has every word, in order. */
  strength: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export const totalOf = (weights: Weights): number => sum([...weights.values()]) || 1;

const weightIn = (line: string, weights: Weights): number =>
  sum([...weights].map(([key, weight]) => (holds(line, key) ? weight : 0)));

function bm25(line: string, weights: Weights): number {
  const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * line.length) / USUAL_LINE_CHARACTERS);
  return sum(
    [...weights].map(([key, weight]) => {
      const count = line.split(` ${key} `).length - 1;
      return (weight * count * (SATURATION + 1)) / (count + damping);
    }),
  );
}

/**
 * Orders passages by BM25 and by three things that it cannot see: words that stand together as they do in
 * the query, words that share one sentence, and how much of the query the passage's source holds elsewhere.
 * A passage that has the whole query word for word comes before all that do not.
 */
export function rank<Candidate extends { ownerId: string; text: string }>(
  query: Word[],
  weights: Weights,
  candidates: Candidate[],
): Ranked<Candidate>[] {
  const total = totalOf(weights);
  const phrase = query.map(({ term }) => term).join(" ");
  const pairs: Weights = new Map(
    query.slice(1).map(({ term }, index) => {
      const previous = query[index]!.term;
      return [`${previous} ${term}`, ((weights.get(previous) ?? 0) + (weights.get(term) ?? 0)) / 2];
    }),
  );
  const read = candidates.map((candidate) => {
    const sentences = sentencesOf(candidate.text).map((text) => {
      const line = termLine(text);
      return { text, line, weight: weightIn(line, weights) + (holds(line, phrase) ? total : 0) };
    });
    const line = ` ${sentences.map((sentence) => sentence.line.trim()).join(" ")} `;
    return { candidate, line, best: sentences.reduce((a, b) => (b.weight > a.weight ? b : a)) };
  });
  const ownerWeights = new Map(
    [...Map.groupBy(read, ({ candidate }) => candidate.ownerId)].map(([ownerId, passages]) => [
      ownerId,
      weightIn(passages.map(({ line }) => line).join(""), weights),
    ]),
  );

  return read
    .map(({ candidate, line, best }) => ({
      candidate,
      sentence: best.text.trim(),
      coverage: weightIn(line, weights) / total,
      ownerCoverage: ownerWeights.get(candidate.ownerId)! / total,
      matchedKeys: [...weights.keys()].filter((key) => holds(line, key)).length,
      isVerbatim: holds(line, phrase),
      strength:
        (bm25(line, weights) +
          PAIR_WEIGHT * weightIn(line, pairs) +
          SENTENCE_WEIGHT * best.weight +
          OWNER_WEIGHT * ownerWeights.get(candidate.ownerId)!) /
        total,
    }))
    .toSorted((a, b) => Number(b.isVerbatim) - Number(a.isVerbatim) || b.strength - a.strength);
}

/** Whether a passage has enough of a sentence in it to be worth the writer's or the partner's look. */
export const bearsOn = ({ coverage, matchedKeys }: Ranked<unknown>): boolean =>
  (matchedKeys >= 2 && coverage >= 0.5) || (matchedKeys >= 3 && coverage >= 0.25);

/** Asking the partner again costs tokens, so it takes more than showing a passage does. */
export const reopens = ({ coverage, ownerCoverage, matchedKeys }: Ranked<unknown>): boolean =>
  (matchedKeys >= 2 && coverage >= 0.6) || (matchedKeys >= 3 && coverage >= 0.3 && ownerCoverage >= 0.45);
