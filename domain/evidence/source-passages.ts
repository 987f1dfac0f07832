import { pageMarkedBy } from "../library/source/page-marker.ts";
import { sentencesOf } from "../manuscript/text/sentences.ts";
import { countWords } from "../manuscript/text/words.ts";
import { HEADING_MARKER, ITEM_MARKER, QUOTE_MARKERS, withoutMarkup } from "./markup.ts";

const PASSAGE_WORDS = 120;
const LONG_WORD_CHARACTERS = 12;
/** A run of text with no full stop in it is cut at a space, or failing that anywhere. */
const PIECE = /[^]{1,1200}(?:\s+|$)|[^]{1,1200}/gu;

const LATER_NUMBER = /^(?!1\D)\d/;
const UNDERLINE = /^ {0,3}(?:=+|-{2,})\s*$/;
/** Fences, rules, the line under a table's header, and link definitions. */
const WORDLESS = /^\s*(?:```.*|~~~.*|[-*_=|:\s]*|\[[^\]^]+\]:\s+\S+(?:\s+".*")?)$/;

const NOTE_MARK = /(?<!\\)\[\^([^\]\s]{1,100})\]/g;
const NOTE_START = /^\[\^([^\]\s]{1,100})\]:/;

/** Plain text that lies under one heading and on one page. Joined in order, a source's passages are its text. */
export interface SourcePassage {
  text: string;
  heading?: string | undefined;
  page?: number | undefined;
  /** Where it begins in that text. */
  offset?: number | undefined;
}

interface Paragraph extends SourcePassage {
  isHeading: boolean;
}

function* paragraphsOf(markdown: string): Generator<Paragraph> {
  let lines: string[] = [];
  let isInItem = false;
  let heading: string | undefined;
  let page: number | undefined;
  /** A note belongs under the heading of its mark, wherever its text stands. */
  const headingsOfMarks = new Map<string, string | undefined>();
  let note: { heading: string | undefined } | undefined;
  function* close(isHeading = false): Generator<Paragraph> {
    // A line break is kept only after a hyphen, where it may have broken a word.
    const text = withoutMarkup(lines.join("\n"))
      .replace(/(?<!-)\n/g, " ")
      .trim();
    if (text && isHeading) heading = text.slice(0, 200).toWellFormed();
    for (const [, label] of note ? [] : lines.join("").matchAll(NOTE_MARK))
      headingsOfMarks.set(label!, heading).set(`${label} ${page}`, heading);
    [lines, isInItem] = [[], false];
    if (text) yield { text: `${text}\n`, heading: note ? note.heading : heading, page, isHeading };
  }

  for (const raw of markdown.split(/\r\n?|\n/)) {
    const line = raw.replace(QUOTE_MARKERS, "").trim();
    const newPage = pageMarkedBy(line);
    const label = NOTE_START.exec(line)?.[1];
    if (label) {
      yield* close();
      note = { heading: headingsOfMarks.get(`${label} ${page}`) ?? headingsOfMarks.get(label) };
    } else if (newPage === undefined && lines.length === 0 && /^\S/.test(raw)) note = undefined;
    if (newPage !== undefined || WORDLESS.test(line)) {
      yield* close(lines.length === 1 && UNDERLINE.test(line));
      page = newPage ?? page;
    } else if (HEADING_MARKER.test(line)) {
      yield* close();
      note = undefined;
      lines = [line.replace(HEADING_MARKER, "").replace(/ #+$/, "")];
      yield* close(true);
    } else {
      // A paragraph may be wrapped just before "11. ", so as in CommonMark only 1 starts a list inside one.
      const isItem: boolean =
        ITEM_MARKER.test(line) && (isInItem || lines.length === 0 || !LATER_NUMBER.test(line));
      if (isItem || line.startsWith("|")) yield* close();
      isInItem ||= isItem;
      lines.push(isItem ? line.replace(ITEM_MARKER, "") : line);
    }
  }
  yield* close();
}

/** Cuts a Markdown source between sentences, into passages of about 120 words. */
export function* sourcePassages(markdown: string): Generator<SourcePassage> {
  let passage: SourcePassage | undefined;
  let words = 0;
  let hasBody = false;
  let offset = 0;
  for (const { text, heading, page, isHeading } of paragraphsOf(markdown.normalize("NFC"))) {
    for (const piece of sentencesOf(text).flatMap((sentence) => sentence.match(PIECE) ?? [])) {
      const length = Math.max(countWords(piece), piece.length / LONG_WORD_CHARACTERS);
      const isFull = words + length / 2 > PASSAGE_WORDS;
      if (
        passage &&
        (isFull || page !== passage.page || (isHeading ? hasBody : heading !== passage.heading))
      ) {
        yield passage;
        offset += passage.text.length;
        [passage, words] = [undefined, 0];
      }
      passage = { text: (passage?.text ?? "") + piece, heading, page, offset };
      words += length;
      hasBody = !isHeading;
    }
  }
  if (passage) yield passage;
}

export const joinPassages = (stretch: SourcePassage[]): string => stretch.map(({ text }) => text).join("");

/** The passage that holds an offset into the joined text of a stretch. */
export function passageAt<Passage extends SourcePassage>(stretch: Passage[], offset: number): Passage {
  let end = 0;
  return stretch.find(({ text }) => (end += text.length) > offset) ?? stretch.at(-1)!;
}
