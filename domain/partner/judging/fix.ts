import type { Span } from "../../manuscript/text/fold.ts";
import { letterRuns } from "../../manuscript/text/words.ts";
import type { Sentence } from "./sentence.ts";

/** A fix that drops this many words, and most of those named, was probably meant for a few of them. */
const MANY_WORDS = 4;

const wordsIn = (text: string): string[] => letterRuns(text.toLowerCase());
const pairsIn = (words: string[]): string[] => words.slice(1).map((word, index) => `${words[index]} ${word}`);

/** Models name a few words and rewrite the sentence, or name the sentence and give a word. Either would garble it. */
export function fitsInPlace({ passage: { text }, from, to }: Sentence, place: Span, fix: string): boolean {
  const before = wordsIn(text.slice(from, place.from));
  const named = wordsIn(text.slice(place.from, place.to));
  const after = wordsIn(text.slice(place.to, to));
  const given = wordsIn(fix);
  const isCutShort = named.length - given.length >= MANY_WORDS && 2 * given.length < named.length;
  const around = new Set([...pairsIn(before), ...pairsIn(after)]).difference(new Set(pairsIn(named)));
  const doubles = (word?: string, neighbour?: string, own?: string) =>
    word !== undefined && word === neighbour && word !== own;
  return !(
    isCutShort ||
    pairsIn(given).some((pair) => around.has(pair)) ||
    doubles(given[0], before.at(-1), named[0]) ||
    doubles(given.at(-1), after[0], named.at(-1))
  );
}
