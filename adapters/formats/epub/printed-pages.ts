import type { Element, Properties } from "hast";
import { pageMarker } from "../../../domain/library/source/page-marker.ts";
import { rawMarkdown, textIn } from "../html/elements.ts";
import { rolesOf, type Book } from "./book.ts";
import type { Note } from "./epub-notes.ts";
import type { NavEntry } from "./navigation.ts";

/** "213", "[Pg 213]", "page_iv" */
const PAGE_NUMBER =
  /^[[{(]?(?:(?:page|pg|p)[\s._-]*)?((?:[a-z]-)?\d{1,5}[a-z]?|[ivxlcdm]{1,10})[\s.]*[\]})]?$/i;
/** Stands for a page's start until the Markdown is written. Unicode keeps this character for such uses. */
const STAND_IN = /<\uFDD1(\d+)>/g;
const standIn = (page: number): Element => rawMarkdown(`<\uFDD1${page}>`);

/** A word as far as its first letter: a page that begins after that has broken it. */
const LETTERS_BEFORE = /^(?:\uFDD1\d+>|[^\p{L}\p{N}\uFDD1])*[\p{L}\p{N}]/u;
/** What a line may open with before its words. */
const OPENING = /^([>\s]*)(?:(?:[-*+]|\d+\.|#+|\[\^[^\]]*\]:) +)*/;
/** At the start of a line, such a word would be read as markup. */
const LIKE_MARKUP = /^(?:[-+*=_#~]+$|[>|]|\d+[.)]$|```|~~~|\[.*\]:)/;

export interface PrintedPage {
  start: Element;
  label: string;
}

const numberIn = (text: Properties[string]): string | undefined =>
  PAGE_NUMBER.exec(String(text ?? "").trim())?.[1];

/** Where the pages of the printed edition begin, in order. A number that is shown there leaves the text. */
export function takePages(book: Book, listed: NavEntry[]): PrintedPage[] {
  const labels = new Map(listed.map(({ address, label }) => [book.at(address), numberIn(label) ?? label]));
  const isBreak = (node: Element) =>
    rolesOf(node).includes("pagebreak") || /(^|,)pagenum(,|$)/.test(String(node.properties.className));
  const pages: PrintedPage[] = [];
  for (const start of book.elements.filter((node) => labels.has(node) || isBreak(node))) {
    const { title, ariaLabel } = start.properties;
    const shown = isBreak(start) ? numberIn(textIn(start)) : undefined;
    const label = labels.get(start) ?? numberIn(title) ?? numberIn(ariaLabel) ?? shown;
    if (shown) start.children = [];
    if (label !== undefined && label !== pages.at(-1)?.label) pages.push({ start, label });
  }
  return pages;
}

/** Notes move to the end, so each says its page: that of its mark, unless it is among pages of endnotes. */
export function markPages(book: Book, pages: PrintedPage[], notes: Note[]): void {
  const starts = new Map(pages.map(({ start }, index) => [start, index + 1]));
  let page = 0;
  const pageAt = book.elements.map((node) => (page = starts.get(node) ?? page));
  for (const [start, number] of starts) {
    const parent = book.parentOf(start);
    // These can hold nothing, and the reader would drop a mark inside them.
    if (parent && /^(hr|br|img|table|[ou]l|pre)$/.test(start.tagName))
      parent.children.splice(parent.children.indexOf(start), 0, standIn(number));
    else start.children.unshift(standIn(number));
  }
  const partOf = (node: Element) => book.around(node).at(-1);
  for (const { item, firstMark } of notes) {
    const own = pageAt[book.indexOf(item)]!;
    const isEndnote =
      own > 0 && partOf(pages[own - 1]!.start) === partOf(item) && partOf(item) !== partOf(firstMark);
    const number = isEndnote ? own : pageAt[book.indexOf(firstMark)]!;
    const [first] = item.children.filter((child) => textIn(child).trim());
    if (number > 0) (first?.type === "element" ? first : item).children.unshift(standIn(number));
  }
}

/** Gives each page's marker a line of its own: before the first whole word of the page, and never inside a table. */
export function withPageMarkers(markdown: string): string {
  const lines: string[] = [];
  let due: number | undefined;
  function take(text: string): string {
    for (const [, page] of text.matchAll(STAND_IN)) due = Number(page);
    return text.replace(STAND_IN, "").trim();
  }
  function writeMarker(margin: string): void {
    lines.push(...(lines.at(-1) ? [margin + pageMarker(due!)] : [pageMarker(due!), ""]));
    due = undefined;
  }

  for (const line of markdown.split("\n")) {
    if (due === undefined && line.search(STAND_IN) < 0) {
      lines.push(line);
      continue;
    }
    const [opening = "", margin = ""] = OPENING.exec(line)!;
    const text = line.slice(opening.length);
    const isWhole = text.startsWith("|") || opening.includes("#");
    const isInTable = text.startsWith("|") && Boolean(lines.at(-1));
    let [start, words] = [opening, [] as string[]];
    for (const word of isWhole ? [text] : text.split(" ")) {
      const cut = isWhole ? word.length : (LETTERS_BEFORE.exec(word)?.[0].length ?? word.length);
      const head = take(word.slice(0, cut));
      if (
        due !== undefined &&
        head &&
        !isInTable &&
        (words.length === 0 || !LIKE_MARKUP.test(word.replace(STAND_IN, "")))
      ) {
        if (words.length > 0) {
          lines.push(start + words.join(" "));
          [start, words] = [margin, []];
        }
        writeMarker(margin);
      }
      if (head) words.push(head + take(word.slice(cut)));
    }
    if (words.length > 0 || lines.at(-1)) lines.push((start + words.join(" ")).trimEnd());
  }
  return lines.join("\n");
}
