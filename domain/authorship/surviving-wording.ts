import type { Passage } from "../document/passage.ts";
import { wordsOf, type Word } from "../evidence/terms.ts";
import { sentencesOf, sentenceSpans } from "../text/sentences.ts";
import type { Accepted } from "./accepted-wording.ts";

/**
 * Away from where it was put, a changed sentence must share this much with another to be taken for it.
 * A word that is not among the commonest counts twice.
 */
const MIN_LIKENESS_ELSEWHERE = 8;
const PASSAGES_TRIED = 5;

const lineOf = (words: Word[]): string => ` ${words.map(({ plain }) => plain).join(" ")} `;

/** The words of an accepted sentence that stand in a sentence of the draft, if that one has come from it. */
function keptIn(accepted: Word[], sentence: string, isNear: boolean): Word[] {
  const present = wordsOf(sentence);
  const line = lineOf(present);
  if (isNear ? line.includes(lineOf(accepted)) : line === lineOf(accepted)) return accepted;
  const hasPairAt = (index: number) =>
    index >= 0 && index + 1 < accepted.length && line.includes(lineOf(accepted.slice(index, index + 2)));
  const paired = accepted.filter((_, index) => hasPairAt(index - 1) || hasPairAt(index));
  const telling = paired.filter(({ isCommon }) => !isCommon).length;
  const isTelling = isNear ? telling > 0 : paired.length + telling >= MIN_LIKENESS_ELSEWHERE;
  if (!isTelling || 2 * paired.length < Math.min(accepted.length, present.length)) return [];
  // Any sentence may have "the", so a common word counts only beside a neighbour that it had.
  return accepted.filter(
    (word) => paired.includes(word) || (!word.isCommon && line.includes(lineOf([word]))),
  );
}

/** Reading every sentence of a book for each accepted one would be slow, and looking for a word is not. */
function passagesWithMostOf(sentence: string, passages: Passage[]): Passage[] {
  const telling = wordsOf(sentence).flatMap(({ from, to, isCommon }) =>
    isCommon ? [] : sentence.slice(from, to),
  );
  const clues = [sentence.trim(), ...telling];
  return passages
    .map((passage) => ({ passage, count: clues.filter((clue) => passage.text.includes(clue)).length }))
    .filter(({ count }) => count > 0)
    .toSorted((a, b) => b.count - a.count)
    .slice(0, PASSAGES_TRIED)
    .map(({ passage }) => passage);
}

/**
 * The model's words that are still in a document, given block by block, with an ellipsis for each gap.
 * They may have been changed around, cut down or moved. Where it cannot be sure, it counts them.
 */
export function survivingWording(accepted: Accepted, blocks: Passage[][]): string {
  const { kind, text, added, blockId, reach } = accepted;
  const home = blocks.findIndex(([first]) => first?.blockId === blockId);
  const near = home < 0 ? [] : blocks.slice(home, home + reach + 1).flat();
  const words = wordsOf(text);
  const isAdded = ({ from, to }: Word) => added.some((span) => span.from < to && from < span.to);
  // A word that an edit chose is still the model's when the sentence has been rewritten around it.
  const atHome = new Set(
    kind === "edit" ? blocks[home]?.flatMap((each) => wordsOf(each.text)).map(({ plain }) => plain) : [],
  );

  const survivors = sentenceSpans(text).flatMap(({ from, to }) => {
    const sentence = words.filter((word) => word.from >= from && word.from < to);
    const keptBy = (passages: Passage[], isNear: boolean) =>
      passages.flatMap((each) => sentencesOf(each.text)).flatMap((each) => keptIn(sentence, each, isNear));
    const own = sentence.filter(isAdded);
    const kept = new Set(own.length > 0 ? keptBy(near, true) : []);
    for (const word of own) if (!word.isCommon && atHome.has(word.plain)) kept.add(word);
    if (own.every((word) => kept.has(word))) return own;
    const moved = new Set(keptBy(passagesWithMostOf(text.slice(from, to), blocks.flat()), false));
    return own.filter((word) => kept.has(word) || moved.has(word));
  });
  return phrasesOf(new Set(survivors), words, text).join(" … ");
}

/** Words that stood one after another read as one phrase. */
function phrasesOf(chosen: Set<Word>, words: Word[], text: string): string[] {
  const phrases: string[] = [];
  let start: Word | undefined;
  for (const [index, word] of words.entries()) {
    if (!chosen.has(word)) continue;
    start ??= word;
    if (chosen.has(words[index + 1]!)) continue;
    phrases.push(text.slice(start.from, word.to).replace(/\s+/g, " "));
    start = undefined;
  }
  return phrases;
}
