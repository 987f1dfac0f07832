import type { Span } from "../../manuscript/text/fold.ts";
import { sentenceSpans } from "../../manuscript/text/sentences.ts";
import { wordsOf, type Word } from "../terms.ts";
import type { Figure } from "./figures/figure.ts";
import { figuresOf } from "./figures/figures.ts";

const PER_CENT = /\bper ?cent\b/g;
const COUNTED_WORDS = 3;
/** Those that are not among the common words. */
const PREPOSITION = /^(?:along|across|against|among|around|near|per|since|within|without|throughout)$/;

/** A sentence, read for its figures. */
export interface Statement {
  text: string;
  /** Where it starts in the text that it was taken from. */
  offset: number;
  words: Word[];
  figures: Figure[];
  /** Its terms, with a blank for each word of a figure. */
  frame: string[];
  telling: Set<string>;
}

export const statementsOf = (whole: string): Statement[] =>
  sentenceSpans(whole).map(({ from, to }) => {
    const text = whole.slice(from, to);
    const words = wordsOf(text.replace(PER_CENT, (words) => "%".padEnd(words.length)));
    const figures = figuresOf(text, words);
    const frame = words.map(({ term }) => term);
    for (const { first, last } of figures) frame.fill("#", first, last + 1);
    const telling = new Set(frame.filter((term, index) => term !== "#" && !words[index]!.isCommon));
    return { text, offset: from, words, figures, frame, telling };
  });

/** A figure in its sentence. */
export interface Placed {
  statement: Statement;
  figure: Figure;
}

/** Some words of a sentence, by their indexes. */
export interface Run {
  statement: Statement;
  first: number;
  last: number;
}

export const runOf = ({ statement, figure: { first, last } }: Placed): Run => ({ statement, first, last });

/** Where a sentence stands in the text that it was taken from, without the space after it. */
export const spanOf = ({ text, offset }: Statement): Span => ({
  from: offset,
  to: offset + text.trimEnd().length,
});

export const writtenOf = ({ statement, figure }: Placed): string =>
  statement.text.slice(figure.from, figure.to);

export const textBefore = ({ statement, figure }: Placed): string =>
  statement.text.slice(Math.max(0, figure.from - 30), figure.from);

export const placedIn = (statement: Statement): Placed[] =>
  statement.figures.map((figure) => ({ statement, figure }));

/** The other figures of its sentence. */
export const siblingsOf = ({ statement, figure }: Placed): Placed[] =>
  placedIn(statement).filter((each) => each.figure !== figure);

/** The words after a number that say what it counts. */
export function countedBy({ statement: { text, words, frame }, figure }: Placed): Set<string> {
  const terms = new Set<string>();
  for (let at = figure.last + 1; at <= figure.last + COUNTED_WORDS && words[at]; at++) {
    const isJoined = /^[\s-]$/.test(text.slice(words[at - 1]!.to, words[at]!.from));
    if (
      !isJoined ||
      frame[at] === "#" ||
      PREPOSITION.test(words[at]!.plain) ||
      (words[at]!.isCommon && (terms.size === 0 || frame[at] !== "of"))
    )
      break;
    if (!words[at]!.isCommon) terms.add(frame[at]!);
  }
  return terms;
}
