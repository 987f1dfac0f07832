import type { Element, Root as Page } from "hast";
import { fromHtml } from "hast-util-from-html";
import { defaultHandlers, toMdast, type Handle } from "hast-util-to-mdast";
import type { PhrasingContent, Root, Table } from "mdast";
import { toString } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { cleanText } from "../markdown/markdown.ts";
import { SCRIPT_TAGS } from "../mdast/tags.ts";
import { tidy } from "../mdast/tidy.ts";
import { textNode } from "../mdast/tree.ts";
import { contains, styleOf, textIn } from "./elements.ts";
import { bracketRaisedAnchors, markNotes } from "./html-notes.ts";
import { dropHidden, markLayout, readSymbolFonts } from "./html-styles.ts";
import { titleOfPage } from "./page-title.ts";
import { plainHtml, restoreSpaces } from "./word-processors.ts";

const laidOut =
  (handle: Handle): Handle =>
  (state, node, parent) => {
    const result = handle(state, node, parent);
    const [first] = [result].flat();
    if (first && node.data?.layout) first.data = { layout: node.data.layout };
    return result;
  };

function handlers(report: ConversionReport): Record<string, Handle> {
  const inLinks = new Set<Element>();
  const script: Handle = (state, node) => ({
    type: SCRIPT_TAGS[node.tagName as keyof typeof SCRIPT_TAGS],
    children: state.all(node) as PhrasingContent[],
  });
  const leftOut =
    (what: string): Handle =>
    (_state, node) => {
      report.note(`${what} were left out`, String(node.properties.src ?? textIn(node)));
    };
  /** Underlining is a typescript's italics, except in a link or around one. */
  const underlined = (node: Element, children: PhrasingContent[]): PhrasingContent[] => {
    if (inLinks.has(node) || contains(node, /^a$/) || !textIn(node).trim()) return children;
    report.note("Underlining became italics", textIn(node));
    return [{ type: "emphasis", children }];
  };
  const cell: Handle = (state, node) => {
    if (Number(node.properties.colSpan) > 1 || Number(node.properties.rowSpan) > 1)
      report.note("Merged table cells were separated", textIn(node));
    return defaultHandlers.td(state, node);
  };

  return {
    "note-mark": (_state, { properties }) => ({
      type: "footnoteReference",
      identifier: String(properties.id),
    }),
    "note-text": (state, node) => ({
      type: "footnoteDefinition",
      identifier: String(node.properties.id),
      children: state.toFlow(state.all(node)),
    }),
    // With an hName it counts as part of a line, and does not end the paragraph.
    Raw: (_state, { properties }) => ({
      type: "raw",
      value: String(properties.value),
      data: { hName: "span" },
    }),
    a(state, node) {
      if (!node.properties.href) return state.all(node);
      visit(node, "element", (inner) => void inLinks.add(inner));
      return defaultHandlers.a(state, node);
    },
    // Google Docs wraps a whole page in a <b> that it styles as not bold.
    b: (state, node) =>
      /font-weight:\s*normal/.test(styleOf(node)) ? state.all(node) : defaultHandlers.b(state, node),
    span(state, node) {
      const style = styleOf(node);
      let children = state.all(node) as PhrasingContent[];
      if (/font-weight:\s*(bold|[6-9]00)/.test(style)) children = [{ type: "strong", children }];
      if (/text-decoration(-line)?:[^;]*underline/.test(style)) children = underlined(node, children);
      return /font-style:\s*italic/.test(style) ? { type: "emphasis", children } : children;
    },
    cite: defaultHandlers.em,
    u: (state, node) => underlined(node, state.all(node) as PhrasingContent[]),
    p: laidOut(defaultHandlers.p),
    div: laidOut(defaultHandlers.div),
    center: laidOut(defaultHandlers.center),
    sup: script,
    sub: script,
    td: cell,
    th: cell,
    table(state, node) {
      if (contains(node, /^(table|h[1-6])$/)) {
        report.note("Tables that hold headings or other tables became paragraphs");
        visit(node, "element", (part) => {
          if (/^(t(able|head|body|foot|[rdh])|caption)$/.test(part.tagName)) part.tagName = "div";
        });
        return state.all(node);
      }
      const caption = node.children.find((child) => child.type === "element" && child.tagName === "caption");
      const table = defaultHandlers.table(state, node) as Table;
      // Markdown needs a header row. The first row makes a better one than the blank that the library adds.
      if (!contains(node, /^th(ead)?$/) && !toString(table.children[0])) table.children.shift();
      return [
        ...(caption ? state.toFlow(state.all(caption as Element)) : []),
        ...(table.children.length > 0 ? [table] : []),
      ];
    },
    svg: leftOut("Drawings"),
    canvas: leftOut("Drawings"),
    math(_state, node) {
      report.note("Equations became plain text", textIn(node));
      return textNode(textIn(node));
    },
    embed: leftOut("Embedded objects"),
    nav: leftOut("Navigation menus"),
  };
}

/** With a doctype, a table ends the paragraph before it. */
export const parseHtml = (html: string): Page =>
  fromHtml(`<!doctype html>${cleanText(html).replace(/^<\?xml[^>]*>/, "")}`);

export const readHtml = (html: string, report: ConversionReport): Root => readPage(parseHtml(html), report);

/** A saved web page hides its closed tabs and panels, which a writer may have read and quoted. */
export function readHtmlSource(html: string, report: ConversionReport): Root {
  const page = parseHtml(html);
  const details = { title: titleOfPage(page) };
  bracketRaisedAnchors(page);
  return { ...readPage(page, report, { keepsHidden: true }), data: { details } };
}

/** Reads the text of a page. Scripts, styles and forms are no part of it. */
export function readPage(page: Page, report: ConversionReport, { keepsHidden = false } = {}): Root {
  markNotes(page);
  plainHtml(page);
  if (!keepsHidden) dropHidden(page, report);
  readSymbolFonts(page, report);
  markLayout(page);
  const root = toMdast(page, { handlers: handlers(report), quotes: ["“”", "‘’"] }) as Root;
  restoreSpaces(root);
  return tidy(root);
}
