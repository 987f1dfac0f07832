import { sentenceSpans } from "../../manuscript/text/sentences.ts";
import { wordsOf, type Word } from "../terms.ts";
import { figuresOf, type Figure } from "./figures.ts";

const PER_CENT = /\bper ?cent\b/g;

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

/** The term so many words before or after the figure. */
export const wordAt = ({ statement, figure }: Placed, step: number): string | undefined =>
  statement.frame[(step < 0 ? figure.first : figure.last) + step];

export const writtenOf = ({ statement, figure }: Placed): string =>
  statement.text.slice(figure.from, figure.to);
