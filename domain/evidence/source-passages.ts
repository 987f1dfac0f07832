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

/** Where in a text the next page begins. */
interface PageTurn {
  at: number;
  page: number;
}

/** Plain text that lies under one heading and begins on one page. Joined in order, a source's passages are its text. */
export interface SourcePassage {
  text: string;
  heading?: string | undefined;
  page?: number | undefined;
  /** Where it begins in that text. */
  offset?: number | undefined;
  /** Its last sentence may run on to later pages. */
  turns?: PageTurn[] | undefined;
}

interface Paragraph extends SourcePassage {
  isHeading: boolean;
}

/** A line break is kept only after a hyphen, where it may have broken a word. */
const plainText = (lines: string[]): string =>
  withoutMarkup(lines.join("\n"))
    .replace(/(?<!-)\n/g, " ")
    .trim();

/** The text of a paragraph, whose turns count in lines until now and in characters after. */
function joinPages(lines: string[], turns: PageTurn[]): Pick<Paragraph, "text" | "turns"> {
  let text = plainText(lines.slice(0, turns[0]?.at));
  // Asking the text how it ends would copy all of it at each page.
  let last = text;
  const inText = turns.flatMap(({ at, page }, index) => {
    const more = plainText(lines.slice(at, turns[index + 1]?.at));
    if (!more) return [];
    if (text) text += last.endsWith("-") ? "\n" : " ";
    text += last = more;
    return { at: text.length - more.length, page };
  });
  return { text, turns: inText };
}

function* paragraphsOf(markdown: string): Generator<Paragraph> {
  let lines: string[] = [];
  /** The markers that have no blank line before them, and so lie inside the paragraph. */
  let markers: PageTurn[] = [];
  /** Captions that follow the body go back to their pages, and to the headings of those. */
  const headingsOfPages = new Map<number | undefined, string | undefined>();
  let isInItem = false;
  let heading: string | undefined;
  let page: number | undefined;
  /** A note belongs under the heading of its mark, wherever its text stands. */
  const headingsOfMarks = new Map<string, string | undefined>();
  let note: { heading: string | undefined } | undefined;
  function* close(isHeading = false): Generator<Paragraph> {
    const { text, turns } = joinPages(lines, markers);
    const pages = [page, ...markers.map((marker) => marker.page)];
    if (text && isHeading) heading = text.slice(0, 200).toWellFormed();
    for (const [index, onPage] of note ? [] : pages.entries()) {
      if (text && !headingsOfPages.has(onPage)) headingsOfPages.set(onPage, heading);
      const part = lines.slice(markers[index - 1]?.at, markers[index]?.at).join("");
      for (const [, label] of part.matchAll(NOTE_MARK))
        headingsOfMarks.set(label!, heading).set(`${label} ${onPage}`, heading);
    }
    if (text) yield { text: `${text}\n`, heading: note ? note.heading : heading, page, turns, isHeading };
    [lines, markers, isInItem, page] = [[], [], false, pages.at(-1)];
  }

  for (const raw of markdown.split(/\r\n?|\n/)) {
    const line = raw.replace(QUOTE_MARKERS, "").trim();
    const newPage = pageMarkedBy(line);
    const label = NOTE_START.exec(line)?.[1];
    if (label) {
      yield* close();
      note = { heading: headingsOfMarks.get(`${label} ${page}`) ?? headingsOfMarks.get(label) };
    } else if (newPage === undefined && lines.length === 0 && /^\S/.test(raw)) note = undefined;
    if (newPage !== undefined && lines.length > 0) markers.push({ at: lines.length, page: newPage });
    else if (newPage !== undefined || WORDLESS.test(line)) {
      yield* close(lines.length === 1 && UNDERLINE.test(line));
      if (newPage !== undefined && headingsOfPages.has(newPage)) heading = headingsOfPages.get(newPage);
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
  for (const paragraph of paragraphsOf(markdown.normalize("NFC"))) {
    const { text, heading, turns = [], isHeading } = paragraph;
    let { page } = paragraph;
    let [from, nextTurn] = [0, 0];
    for (const piece of sentencesOf(text).flatMap((sentence) => sentence.match(PIECE) ?? [])) {
      if (turns[nextTurn]?.at === from) page = turns[nextTurn++]!.page;
      const length = Math.max(countWords(piece), piece.length / LONG_WORD_CHARACTERS);
      const isFull = words + length / 2 > PASSAGE_WORDS;
      if (
        passage &&
        (isFull ||
          passage.turns ||
          page !== passage.page ||
          (isHeading ? hasBody : heading !== passage.heading))
      ) {
        yield passage;
        offset += passage.text.length;
        [passage, words] = [undefined, 0];
      }
      passage = { text: (passage?.text ?? "") + piece, heading, page, offset };
      from += piece.length;
      for (let turn; (turn = turns[nextTurn]) && turn.at < from; nextTurn++) {
        (passage.turns ??= []).push({ at: passage.text.length - (from - turn.at), page: (page = turn.page) });
      }
      words += length;
      hasBody = !isHeading;
    }
  }
  if (passage) yield passage;
}

export const joinPassages = (stretch: SourcePassage[]): string => stretch.map(({ text }) => text).join("");

/** A passage cut wherever a page turns in it, so that each piece lies on one page. */
export function byPage<Passage extends SourcePassage>(passage: Passage): Passage[] {
  const { text, page, offset, turns } = passage;
  if (!turns) return [passage];
  return [{ at: 0, page }, ...turns].map((turn, index) => ({
    ...passage,
    text: text.slice(turn.at, turns[index]?.at),
    page: turn.page,
    offset: offset === undefined ? undefined : offset + turn.at,
    turns: undefined,
  }));
}

/** What holds an offset into the joined text of a stretch: a passage, or the piece of one that is on that page. */
export function passageAt<Passage extends SourcePassage>(stretch: Passage[], offset: number): Passage {
  let end = 0;
  const pieces = stretch.flatMap(byPage);
  return pieces.find(({ text }) => (end += text.length) > offset) ?? pieces.at(-1)!;
}
