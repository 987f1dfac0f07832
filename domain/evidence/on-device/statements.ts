import type { Block } from "../../manuscript/document/block.ts";
import type { Span } from "../../manuscript/text/fold.ts";
import { sentenceSpans } from "../../manuscript/text/sentences.ts";
import { proseOf } from "../checks/prose.ts";
import { withoutObjects } from "../claim.ts";
import { mayBeEnglish } from "../proofreading/fragments.ts";
import { looksEnglish } from "../proofreading/slip.ts";
import { wordsOf } from "../terms.ts";

const LEAST_WORDS = 5;
const MAX_WORDS = 80;
/** Headings, questions, exclamations and sentences that are still being typed end otherwise. */
const FULL_STOP = /\.["”’')\]]*$/;
const DIALOGUE = /^["“‘'—]/;

/** A sentence of the draft that the on-device checker reads. */
export interface DraftSentence extends Span {
  /** Which run of its block's prose it is in. */
  run: number;
  /** Without footnote marks. Its verdict is kept under this, and so survives a move. */
  text: string;
}

function isStatement(text: string, isInEnglish: boolean): boolean {
  if (!FULL_STOP.test(text) || DIALOGUE.test(text) || !mayBeEnglish(text)) return false;
  const words = wordsOf(text);
  const isLongEnough = words.length >= LEAST_WORDS && words.length <= MAX_WORDS;
  return isLongEnough && (isInEnglish || words.some(({ isCommon }) => isCommon));
}

/** Its finished English statements in the writer's own voice. */
export const sentencesToJudge = (block: Block): DraftSentence[] =>
  proseOf(block).flatMap(({ text: prose, isQuoted }, run) => {
    const isInEnglish = looksEnglish(prose);
    return (isQuoted ? [] : sentenceSpans(prose)).flatMap(({ from, to }) => {
      const written = prose.slice(from, to).trimEnd();
      const text = withoutObjects(written).trim();
      return isStatement(text, isInEnglish) ? { run, from, to: from + written.length, text } : [];
    });
  });

/** Where words of a sentence's text stand in its run of prose, which may have footnote marks among them. */
export function spanInProse(prose: string, sentence: DraftSentence, { from, to }: Span): Span {
  const offsets = Array.from({ length: sentence.to - sentence.from }, (_, index) => sentence.from + index)
    .filter((offset) => withoutObjects(prose[offset]!))
    .slice(withoutObjects(prose.slice(sentence.from, sentence.to)).indexOf(sentence.text));
  return { from: offsets[from]!, to: offsets[to - 1]! + 1 };
}
