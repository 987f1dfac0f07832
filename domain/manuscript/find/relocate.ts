import { findAnywhere, type Span } from "../text/fold.ts";
import { sentencesAround } from "../text/sentences.ts";
import { splitsWord } from "../text/words.ts";

const CONTEXT_CHARACTERS = 40;
/** Words that are still in doubt among more possibilities than this are not looked for. */
const MAX_COMPARISONS = 250_000;

/** Some words, perhaps none, in the text around them. */
export interface Excerpt extends Span {
  text: string;
}

export const wordsAt = ({ text, from, to }: Excerpt): string => text.slice(from, to);

/** Where there are no words, that is every place in the text. */
export const excerptsOf = (words: string, text: string): Excerpt[] =>
  words
    ? findAnywhere(text, words).map((span) => ({ ...span, text }))
    : Array.from({ length: text.length + 1 }, (_, at) => ({ text, from: at, to: at }));

const around = ({ text, from, to }: Excerpt, reach: number): [string, string] => [
  text.slice(Math.max(0, from - reach), from),
  text.slice(to, to + reach),
];

/** How many characters around two occurrences are the same. Reaching an end together adds `atEnd`. */
function sharedContext(a: Excerpt, b: Excerpt, atEnd: number): number {
  function side(inA: number, inB: number, step: number): number {
    for (let shared = 0; shared < CONTEXT_CHARACTERS; shared++) {
      const character = a.text[inA + shared * step];
      if (character !== b.text[inB + shared * step]) return shared;
      if (character === undefined) return shared + atEnd;
    }
    return CONTEXT_CHARACTERS;
  }
  return side(a.from - 1, b.from - 1, -1) + side(a.to, b.to, 1);
}

const isLetter = (character = ""): boolean => splitsWord(`a${character}`, 1);

/** "dog" that has been typed on into "dogged" is another word. */
const hasSameEdges = (a: Excerpt, b: Excerpt): boolean =>
  isLetter(a.text[a.from - 1]) === isLetter(b.text[b.from - 1]) &&
  isLetter(a.text[a.to]) === isLetter(b.text[b.to]);

export type Recognise = (was: Excerpt, now: Excerpt) => boolean;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{sc=Han}|[\p{L}\p{N}]+/gu) ?? [];

/** It has a good stretch of its surroundings, or its whole sentence. That is enough in any block. */
export const isSurely: Recognise = (was, now) => {
  const shared = sharedContext(was, now, 0);
  if (shared >= CONTEXT_CHARACTERS) return true;
  if (shared === 0) return was.text === now.text;
  const { from, to } = sentencesAround(was.text, was);
  const start = now.from - (was.from - from);
  return start >= 0 && now.text.startsWith(was.text.slice(from, to), start);
};

/** Half its nearest words are still near. That is enough only in its own block. */
export const isProbably: Recognise = (was, now) => {
  const [before, after] = around(was, CONTEXT_CHARACTERS).map(wordsIn);
  const neighbours = [...before!.slice(-3), ...after!.slice(0, 3)];
  const near = new Set(around(now, 2 * CONTEXT_CHARACTERS).flatMap(wordsIn));
  // Where words were removed there is only a place, which must still have something beside it.
  const isPlaced = was.to > was.from || sharedContext(was, now, 1) > 1;
  return isPlaced && neighbours.filter((word) => near.has(word)).length * 2 >= neighbours.length;
};

/** Pairs occurrences with those of the same words in edited text, each once, and the most alike first. */
export function relocate<Was extends Excerpt, Now extends Excerpt>(
  earlier: Was[],
  present: Now[],
  recognise: Recognise,
): Map<Was, Now> {
  const keyOf = (each: Excerpt) => JSON.stringify(around(each, CONTEXT_CHARACTERS));
  const untouched = Map.groupBy(present, keyOf);
  const paired = new Map<Was, Now>();
  for (const was of earlier) {
    const now = untouched.get(keyOf(was))?.shift();
    if (now) paired.set(was, now);
  }

  const lost = earlier.filter((was) => !paired.has(was));
  const free = new Set(present).difference(new Set(paired.values()));
  if (lost.length * free.size > MAX_COMPARISONS) return paired;
  const pairs = lost.flatMap((was) =>
    [...free]
      .filter((now) => hasSameEdges(was, now))
      .map((now) => ({ was, now, shared: sharedContext(was, now, 1) })),
  );
  for (const { was, now } of pairs.toSorted((a, b) => b.shared - a.shared)) {
    if (paired.has(was) || !free.has(now) || !recognise(was, now)) continue;
    paired.set(was, now);
    free.delete(now);
  }
  return paired;
}
