import type { Element } from "hast";
import { visit } from "unist-util-visit";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { childOf, within, type Tag } from "../docx/xml.ts";
import { contains, element, elementsIn, textIn } from "../html/elements.ts";
import { parseXhtml, rolesOf, type Book } from "./book.ts";
import { addressOf, textAt, xmlAt, type EpubPackage } from "./epub-package.ts";

export interface NavEntry {
  label: string;
  address: string;
  depth: number;
}

export interface Navigation {
  contents: NavEntry[];
  pages: NavEntry[];
}

const HEADING = /^h[1-6]$/;
const BLOCK = /^(p|h[1-6]|div|section|blockquote|table|[oud]l|pre|figure)$/;
/** What programs call a file that has no heading. */
const NO_LABEL = /^(section \d+|start|unknown|cover|)$/i;
/** A heading may stand below a number, an ornament or an epigraph. */
const BLOCKS_ABOVE_HEADING = 2;
const MAX_HEADING_CHARACTERS = 200;

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

function fromNav(xhtml: string, path: string): Navigation {
  const entriesIn = (node: Element, depth: number): NavEntry[] =>
    node.tagName === "a"
      ? [{ label: oneLine(textIn(node)), address: addressOf(String(node.properties.href), path), depth }]
      : elementsIn(node).flatMap((child) => entriesIn(child, depth + Number(child.tagName === "li")));
  const navigation: Navigation = { contents: [], pages: [] };
  visit(parseXhtml(xhtml), { tagName: "nav" }, (nav: Element) => {
    if (rolesOf(nav).includes("toc")) navigation.contents = entriesIn(nav, 0);
    if (rolesOf(nav).some((role) => /^page-?list$/.test(role))) navigation.pages = entriesIn(nav, 0);
  });
  return navigation;
}

function fromNcx(ncx: Tag, path: string): Navigation {
  const entriesIn = (parent: Tag | undefined, name: string, depth = 1): NavEntry[] =>
    within(parent, name).flatMap((point) => [
      {
        label: oneLine(childOf(childOf(point, "navLabel"), "text")?.text ?? ""),
        address: addressOf(childOf(point, "content")?.attributes.src ?? "", path),
        depth,
      },
      ...entriesIn(point, name, depth + 1),
    ]);
  return { contents: entriesIn(ncx, "navPoint"), pages: entriesIn(ncx, "pageTarget") };
}

export function readNavigation({ archive, nav, ncx }: EpubPackage): Navigation {
  if (nav) return fromNav(textAt(archive, nav), nav);
  return ncx ? fromNcx(xmlAt(archive, ncx), ncx) : { contents: [], pages: [] };
}

/** The first paragraphs and headings with words in them, from a place to the end of its file. */
function* blocksFrom(book: Book, target: Element): Generator<Element> {
  const isLine = (node: Element) => /^(p|div|h[1-6])$/.test(node.tagName) && !contains(node, BLOCK);
  const block = book.blockOf(target);
  const first = book.indexOf(isLine(block) ? block : target);
  for (let index = first; index < book.elements.length; index++) {
    const node = book.elements[index]!;
    if (index > first && !book.parentOf(node)) return;
    if (isLine(node) && textIn(node).trim()) yield node;
  }
}

/** Type that covers the whole line only made it look like a heading. */
function makeHeading(paragraph: Element, tagName: string): void {
  const text = textIn(paragraph).trim();
  visit(paragraph, "element", (node) => {
    if (/^(span|b|strong)$/.test(node.tagName) && textIn(node).trim() === text)
      Object.assign(node, element("span", node.children));
  });
  paragraph.tagName = tagName;
}

/** Gives a heading to each entry of the contents whose place in the text has none. */
export function addHeadings(book: Book, contents: NavEntry[], report: ConversionReport): void {
  for (const { label, address, depth } of contents) {
    const target = book.at(address);
    const blocks = target
      ? blocksFrom(book, target)
          .take(1 + BLOCKS_ABOVE_HEADING)
          .toArray()
      : [];
    const [first] = blocks;
    if (!first || NO_LABEL.test(label) || HEADING.test(first.tagName)) continue;
    const isLabel = (block: Element) => {
      const [own, wanted] = [lettersOf(textIn(block)), lettersOf(label)];
      const isPart = own !== "" && (wanted.startsWith(own) || wanted.endsWith(own));
      return isPart || (own.endsWith(wanted) && own.length < 2 * wanted.length + "chapter99".length);
    };
    const prose = blocks.findIndex((block) => textIn(block).length > MAX_HEADING_CHARACTERS);
    const opening = prose < 0 ? blocks : blocks.slice(0, prose);
    if (opening.some((block) => HEADING.test(block.tagName) && (isLabel(block) || block === blocks[1])))
      continue;

    const tagName = `h${Math.min(Math.max(depth, 1), 6)}`;
    const own = opening.find((block) => isLabel(block) && book.parentOf(block));
    if (own) {
      makeHeading(own, tagName);
      report.note("Lines that the book's contents name became headings", textIn(own));
      continue;
    }
    const heading = element(tagName, [{ type: "text", value: label }]);
    const holder = book.parentOf(first) ?? first;
    holder.children.splice(Math.max(0, holder.children.indexOf(first)), 0, heading);
    report.note("Headings were taken from the book's contents", label);
  }
}
