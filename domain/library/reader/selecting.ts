import { UNSPACED, wordsOf } from "../../evidence/terms.ts";
import type { Span } from "../../manuscript/text/fold.ts";
import { sentenceSpans } from "../../manuscript/text/sentences.ts";
import type { Stretch } from "./stretch.ts";

/** Longer than either. */
const REACH_CHARACTERS = { word: 100, sentence: 2_000 };
/** A word with the marks that touch it. */
const WORD = new RegExp(String.raw`${UNSPACED}[\p{M}\p{P}]*|(?:-\n|[\S--${UNSPACED}])+`, "gv");

/** A press of an arrow key. It moves the selection to the next word or sentence, or else moves only its end. */
export interface Step {
  unit: "word" | "sentence";
  by: 1 | -1;
  isExtending: boolean;
}

/** The pieces into which `cut` divides as much text as the stretches hold unbroken on either side of an offset. */
function piecesAround(
  stretches: Stretch[],
  at: number,
  reach: number,
  cut: (text: string) => Span[],
): Span[] {
  let [start, held] = [0, ""];
  for (const { offset, before, text, after } of stretches.toSorted((a, b) => a.offset - b.offset)) {
    const from = offset - before.length;
    if (from <= start + held.length) held += (before + text + after).slice(start + held.length - from);
    else if (from <= at) [start, held] = [from, before + text + after];
  }
  const from = Math.max(start, at - reach);
  return cut(held.slice(from - start, at - start + reach)).map((piece) => ({
    from: from + piece.from,
    to: from + piece.to,
  }));
}

/** Part of a word or of a number is no quotation, so a selection that ends inside one takes all of it. */
export function wholeWords(stretches: Stretch[], { from, to }: Span): Span {
  const wordAround = (at: number) =>
    piecesAround(stretches, at, REACH_CHARACTERS.word, wordsOf).find(
      (word) => word.from < at && at < word.to,
    );
  return { from: wordAround(from)?.from ?? from, to: wordAround(to)?.to ?? to };
}

const CUTS: Record<Step["unit"], (text: string) => Span[]> = {
  word: (text) =>
    Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({ from: index, to: index + word.length })),
  sentence: (text) =>
    sentenceSpans(text).map(({ from, to }) => ({ from, to: from + text.slice(from, to).trimEnd().length })),
};

/** An empty span stands for no selection, and takes the word or sentence that is there. */
export function afterStep(stretches: Stretch[], span: Span, { unit, by, isExtending }: Step): Span {
  const { from, to } = span;
  const around = (at: number) => piecesAround(stretches, at, REACH_CHARACTERS[unit], CUTS[unit]);
  const next = around(to).find((piece) => piece.to > to);
  if (from === to || (by > 0 && !isExtending)) return next ?? span;
  if (by > 0) return { from, to: next?.to ?? to };
  const shorter = isExtending && around(to).findLast((piece) => from < piece.to && piece.to < to);
  if (shorter) return { from, to: shorter.to };
  const previous = around(from).findLast((piece) => piece.from < from) ?? span;
  return isExtending ? { from: previous.from, to } : previous;
}
