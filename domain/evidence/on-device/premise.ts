import type { Span } from "../../manuscript/text/fold.ts";
import { sentenceSpans } from "../../manuscript/text/sentences.ts";
import { unwrapped } from "../evidence.ts";
import { totalOf, type Weights } from "../ranking.ts";
import { indexTermsOf } from "../terms.ts";
import type { Nearness } from "./judgement.ts";

/** A longer sentence is cut at its semicolons, since a small model loses its way in it. */
const LONG_SENTENCE_CHARACTERS = 330;
const PART = /[^]{60,}?;\s(?=[^]{60})|[^]+/g;
/** A word that the premise has already counts for this much in a further sentence. */
const REPEAT_WEIGHT = 0.15;
const MEANING_WEIGHT = 0.6;
/** Any two sentences on one subject are this alike. */
const USUAL_SIMILARITY = 0.3;
const LEAST_GAIN = 0.02;
/** About five telling words. Some sentence of any book holds all of a remark that has only one or two. */
const LEAST_WEIGHT = 24;

/** A sentence of a source passage, or part of a long one. */
export interface Piece<Passage = unknown> extends Span {
  passage: Passage;
  text: string;
  terms: Set<string>;
  words: number;
  /** To the sentence of the draft, where that has been worked out. */
  similarity: number;
}

function partsOf(text: string, sentence: Span): Span[] {
  if (sentence.to - sentence.from <= LONG_SENTENCE_CHARACTERS) return [sentence];
  return Array.from(text.slice(sentence.from, sentence.to).matchAll(PART), (part) => ({
    from: sentence.from + part.index,
    to: sentence.from + part.index + part[0].length,
  }));
}

export const piecesOf = <Passage extends { text: string }>(passage: Passage): Piece<Passage>[] =>
  sentenceSpans(passage.text)
    .flatMap((sentence) => partsOf(passage.text, sentence))
    .map(({ from, to }) => {
      const written = passage.text.slice(from, to).trimEnd();
      const terms = indexTermsOf(written);
      const text = unwrapped(written).replace(/;$/, "");
      return {
        passage,
        from,
        to: from + written.length,
        text: /[.!?]["”’']?$/.test(text) ? text : `${text}.`,
        terms: new Set(terms),
        words: terms.length,
        similarity: 0,
      };
    })
    .filter(({ words }) => words > 0);

const weightIn = (pieces: Piece[], weights: Weights): number =>
  [...weights].reduce(
    (sum, [key, weight]) => sum + (pieces.some(({ terms }) => terms.has(key)) ? weight : 0),
    0,
  );

/** The share of a sentence's weight that the pieces hold between them. */
const coverageBy = (pieces: Piece[], weights: Weights): number =>
  weightIn(pieces, weights) / Math.max(LEAST_WEIGHT, totalOf(weights));

/** `chosen` is what `choosePremise` gave. */
export const nearnessOf = (chosen: Piece[], all: Piece[], weights: Weights): Nearness => ({
  similarity: Math.max(0, ...all.map(({ similarity }) => similarity)),
  bestCoverage: coverageBy(chosen.slice(0, 1), weights),
  coverage: coverageBy(chosen, weights),
  lacksANumber: weights.keys().some((key) => /^\d/.test(key) && !chosen.some(({ terms }) => terms.has(key))),
});

/** The few pieces that between them say most of what a sentence says, the best first. */
export function choosePremise<Chosen extends Piece>(
  pieces: Chosen[],
  weights: Weights,
  maxWords: number,
): Chosen[] {
  const left = new Map(weights);
  const total = totalOf(weights);
  const chosen: Chosen[] = [];
  const gainOf = (piece: Piece) =>
    weightIn([piece], left) / total +
    (MEANING_WEIGHT * Math.max(0, piece.similarity - USUAL_SIMILARITY)) / (1 + chosen.length);
  for (let room = maxWords; ;) {
    const [best] = pieces
      .filter((piece) => !chosen.includes(piece) && (chosen.length === 0 || piece.words <= room))
      .map((piece) => ({ piece, gain: gainOf(piece) }))
      .toSorted((a, b) => b.gain - a.gain);
    if (!best || (chosen.length > 0 && best.gain < LEAST_GAIN)) return chosen;
    chosen.push(best.piece);
    room -= best.piece.words;
    for (const [key, weight] of left) if (best.piece.terms.has(key)) left.set(key, weight * REPEAT_WEIGHT);
  }
}

/** In the order of `all`, which is the source's. */
export const textOfPremise = (chosen: Piece[], all: Piece[]): string =>
  all.flatMap((piece) => (chosen.includes(piece) ? piece.text : [])).join(" ");
