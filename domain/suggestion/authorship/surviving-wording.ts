import { wordsOf, type Word } from "../../evidence/terms.ts";
import type { Span } from "../../manuscript/text/fold.ts";
import { sentencesOf, sentenceSpans } from "../../manuscript/text/sentences.ts";
import type { Concordance, ProjectPassage } from "./concordance.ts";

/**
 * Away from where it was put, a changed sentence must share this much with another to be taken for it.
 * A word that is not among the commonest counts twice.
 */
const MIN_LIKENESS_ELSEWHERE = 8;

/** Text as an accept left it, and which of it the model wrote. */
export interface Accepted {
  kind: "edit" | "insert";
  text: string;
  added: Span[];
  /** The block that it was put in or after, and how many blocks it may have come to fill from there. */
  blockId: string;
  reach: number;
}

const lineOf = (words: Word[]): string => ` ${words.map(({ plain }) => plain).join(" ")} `;

/** The words of an accepted sentence that stand in a sentence of the draft, if that one has come from it. */
export function keptIn(accepted: Word[], sentence: string, isNear: boolean): Word[] {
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

/**
 * The model's words that are still in the project, by the document that has them, with an ellipsis for each
 * gap. They may have been changed around, cut down or moved. Where it cannot be sure, it counts them.
 * `blocks` are those of the document in which they were accepted.
 */
export function survivingWording(
  { kind, text, added, blockId, reach }: Accepted,
  blocks: ProjectPassage[][],
  project: Concordance,
): Map<string, string> {
  const home = blocks.findIndex(([first]) => first?.blockId === blockId);
  const near = home < 0 ? [] : blocks.slice(home, home + reach + 1).flat();
  const words = wordsOf(text);
  const isAdded = ({ from, to }: Word) => added.some((span) => span.from < to && from < span.to);
  // A word that an edit chose is still the model's when the sentence has been rewritten around it.
  const atHome = new Set(
    kind === "edit" ? blocks[home]?.flatMap((each) => wordsOf(each.text)).map(({ plain }) => plain) : [],
  );

  const holders = new Map<Word, string>();
  function note(kept: Word[], { documentId }: ProjectPassage): void {
    for (const word of kept) if (isAdded(word) && !holders.has(word)) holders.set(word, documentId);
  }
  for (const { from, to } of sentenceSpans(text)) {
    const sentence = words.filter((word) => word.from >= from && word.from < to);
    const isFound = () => sentence.filter(isAdded).every((word) => holders.has(word));
    const lookIn = (passage: ProjectPassage, isNear: boolean) =>
      note(
        sentencesOf(passage.text).flatMap((each) => keptIn(sentence, each, isNear)),
        passage,
      );
    if (isFound()) continue;
    const chosen = sentence.filter(({ isCommon, plain }) => !isCommon && atHome.has(plain));
    if (near[0]) note(chosen, near[0]);
    for (const passage of near) lookIn(passage, true);
    if (isFound()) continue;
    for (const passage of project.likeliestFor(text.slice(from, to))) lookIn(passage, false);
  }

  const byDocument = Map.groupBy(holders.keys(), (word) => holders.get(word)!);
  return new Map(
    [...byDocument].map(([id, kept]) => [id, phrasesOf(new Set(kept), words, text).join(" … ")]),
  );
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
