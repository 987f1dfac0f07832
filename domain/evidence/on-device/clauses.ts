import type { Span } from "../../manuscript/text/fold.ts";
import { countWords } from "../../manuscript/text/words.ts";

const OPENERS = String.raw`and|but|yet|which|who|while|whereas|with|where|when|although|though|after|before|\p{Ll}+(?:ing|ed)|the|an?|he|she|it|they`;
const BREAK = new RegExp(
  String.raw`[;:–—] |, (?=(?:${OPENERS})\b)| (?=(?:and|but) (?:\p{Ll}+ed|was|were|is|has|had|that)\b)`,
  "gu",
);
const LEAST_WORDS = 5;

/** Roughly. A part too short to say anything stays with its neighbour. */
export function clausesOf(sentence: string): Span[] {
  const ends = [
    ...Array.from(sentence.matchAll(BREAK), (each) => each.index + each[0].length),
    sentence.length,
  ];
  const isShort = ({ from, to }: Span) => countWords(sentence.slice(from, to)) < LEAST_WORDS;
  const clauses: Span[] = [];
  for (const to of ends) {
    const last = clauses.at(-1);
    const next = { from: last?.to ?? 0, to };
    if (last && (isShort(last) || isShort(next))) last.to = to;
    else clauses.push(next);
  }
  return clauses.map(({ from, to }) => ({ from, to: from + sentence.slice(from, to).trimEnd().length }));
}
