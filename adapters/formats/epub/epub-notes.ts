import type { Element, Text } from "hast";
import { visit } from "unist-util-visit";
import { element, elementsIn, textIn } from "../html/elements.ts";
import { rolesOf, type Book } from "./book.ts";

/** Anything longer is words of the text, such as a term that leads to a glossary. */
const MARK = /^[[(]?(?:(?:f?n|note ?)?\d{1,4}[a-z]?|[a-z]|[ivxlc]{1,8}|[*†‡§¶‖#¹²³⁰-⁹]{1,4}|)[\]).]{0,2}$/i;
const WAY_BACK = /^[[(]?(?:[↑↩⏎←^]|(?:go )?back\b|return\b)/i;
const NOTE_ROLE = /^(foot|end|rear)?note$/;
const NOTE_ID = /#.*(?:(?:foot|end)note|(?<![a-z])(?:fn|ftn|en)[-_:]?\d)/i;

export interface Note {
  item: Element;
  firstMark: Element;
}

const labelOf = (link: Element): string => textIn(link).trim();

/** The whole of the note that a link would lead to. */
function itemAt(book: Book, target: Element): Element {
  const typed = book.around(target).find((node) => rolesOf(node).some((role) => NOTE_ROLE.test(role)));
  const block = book.blockOf(target);
  const outer = book.parentOf(block);
  const opensBox =
    outer &&
    elementsIn(outer)[0] === block &&
    (outer.tagName === "li" || /(^|,)(foot|end)?note(,|$)/.test(String(outer.properties.className)));
  return typed ?? (opensBox ? outer : block);
}

function linksBack(book: Book, item: Element, mark: Element): Element[] {
  const found: Element[] = [];
  visit(item, "element", (link) => {
    const target = book.at(book.links.get(link));
    const isBare = MARK.test(labelOf(link)) || WAY_BACK.test(labelOf(link));
    if (
      isBare &&
      (rolesOf(link).includes("backlink") || (target && book.blockOf(target) === book.blockOf(mark)))
    )
      found.push(link);
  });
  return found;
}

/** EPUB 3 says which links are notes. In older books it shows in a link back, an id, or a raised mark repeated. */
function isNote(book: Book, mark: Element, item: Element): boolean {
  if (book.around(mark).includes(item) || !book.parentOf(item) || /^(h\d|section)$/.test(item.tagName))
    return false;
  if (rolesOf(mark).includes("noteref") || rolesOf(item).some((role) => NOTE_ROLE.test(role))) return true;
  const label = labelOf(mark);
  // An entry in the contents, or the note's own link back, opens its line.
  if (
    !label ||
    book.indexOf(item) < book.indexOf(mark) ||
    textIn(book.blockOf(mark)).trim().startsWith(label)
  )
    return false;
  const isRaised = [...book.around(mark), ...elementsIn(mark)].some(({ tagName }) => tagName === "sup");
  return (
    NOTE_ID.test(book.links.get(mark)!) ||
    linksBack(book, item, mark).length > 0 ||
    (isRaised && textIn(item).trim().startsWith(label))
  );
}

/** With whatever raised it or made it bold. */
function dropLink(book: Book, link: Element): void {
  const label = labelOf(link);
  const inline = book.around(link).filter((node) => /^(a|sup|span|b|strong|i|em)$/.test(node.tagName));
  Object.assign(inline.findLast((node) => labelOf(node) === label) ?? link, element("span"));
}

/** A note's number, and the full stop after a link that was its number, are no part of what it says. */
function dropNumber(item: Element, label: string, wasLinked: boolean): void {
  let first: Text | undefined;
  visit(item, "text", (text) => void (first ??= text.value.trim() ? text : undefined));
  const [opening = "", number = ""] =
    /^\s*[[(]?([^\s\]).]*)[\]).]{0,2}(?:\s+|$)/.exec(first?.value ?? "") ?? [];
  const isNumber = wasLinked
    ? number === ""
    : /[\d*†‡]/.test(number) && number === label.replace(/[[\]().]/g, "");
  if (first && isNumber) first.value = first.value.slice(opening.length);
}

/** Rewrites each note, in whichever file it stands, in the form that the HTML reader knows. */
export function linkNotes(book: Book): Note[] {
  const marksOf = new Map<Element, Element[]>();
  for (const [mark, address] of book.links) {
    const target = MARK.test(labelOf(mark)) ? book.at(address) : undefined;
    const item = target && itemAt(book, target);
    if (item && isNote(book, mark, item)) marksOf.set(item, [...(marksOf.get(item) ?? []), mark]);
  }
  // Where many notes are lines of one paragraph, there is no telling where each ends.
  const isOneNote = (marks: Element[]) => new Set(marks.map((mark) => book.links.get(mark))).size === 1;
  return [...marksOf]
    .filter(([, marks]) => isOneNote(marks))
    .map(([item, marks], index) => {
      const id = `fn${index + 1}`;
      const back = marks.flatMap((mark) => linksBack(book, item, mark));
      const wasLinked = back.some((link) => labelOf(link) && textIn(item).trim().startsWith(labelOf(link)));
      for (const link of back) dropLink(book, link);
      dropNumber(item, labelOf(marks[0]!), wasLinked);
      for (const mark of marks) mark.properties.href = `#${id}`;
      Object.assign(item, element("aside", item.children, { id }));
      return { item, firstMark: marks[0]! };
    });
}
