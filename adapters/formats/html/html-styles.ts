import type { Element, Parents, Root } from "hast";
import type { LineLayout } from "../../../domain/library/transfer/line.ts";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { asShown } from "../import/symbol-fonts.ts";
import { contains, styleOf, textIn } from "./elements.ts";

declare module "hast" {
  interface ElementData {
    layout?: LineLayout;
  }
}

const HIDDEN = /(^|;)\s*(display:\s*none|visibility:\s*hidden)/i;
const PAGE_BEFORE = /break-before:\s*(always|page|right)/i;
const PAGE_AFTER = /break-after:\s*(always|page|right)/i;
const PARAGRAPH = /^(p|h[1-6]|div|center)$/;
const BLOCK = /^(p|h[1-6]|div|center|table|[ou]l|dl|blockquote|pre|hr|figure|section|article)$/;

/** Leaves out what a browser would not show. Like the rest here, it reads only inline styles. */
export function dropHidden(parent: Parents, report: ConversionReport): void {
  parent.children = parent.children.filter((node) => {
    if (node.type !== "element") return true;
    // A whole page is hidden only until its scripts have run.
    const isHidden =
      (node.properties.hidden === true || HIDDEN.test(styleOf(node))) && !/^(html|body)$/.test(node.tagName);
    if (!isHidden) dropHidden(node, report);
    else if (textIn(node).trim()) report.note("Hidden text was left out", textIn(node));
    else if (node.tagName === "img" || contains(node, /^img$/)) report.note("Hidden pictures were left out");
    return !isHidden;
  }) as Element["children"];
}

export function readSymbolFonts(parent: Parents, report: ConversionReport, font = ""): void {
  for (const node of parent.children) {
    if (node.type === "text") node.value = asShown(node.value, font, report);
    if (node.type !== "element") continue;
    const fonts = /(?:^|;)\s*font-family:([^;]+)/i.exec(styleOf(node))?.[1] ?? node.properties.face;
    readSymbolFonts(node, report, fonts ? String(fonts).split(",")[0]!.replace(/["']/g, "").trim() : font);
  }
}

/** Notes on each paragraph whether it is centred, starts a page or follows blank ones. */
export function markLayout(root: Root): void {
  let next: LineLayout = {};
  function mark(node: Element, outer: LineLayout["align"]): void {
    const written = /text-align:\s*(\w+)/i.exec(styleOf(node))?.[1] ?? node.properties.align;
    const own = node.tagName === "center" ? "center" : String(written ?? outer).toLowerCase();
    const align = own === "center" || own === "right" ? own : null;
    if (PAGE_BEFORE.test(styleOf(node))) next.startsPage = true;
    const isParagraph = PARAGRAPH.test(node.tagName) && !contains(node, BLOCK);
    const hasContent = isParagraph && (textIn(node).trim() !== "" || contains(node, /^img$/));
    if (hasContent) {
      node.data = { position: {}, ...node.data, layout: { ...next, align } };
      next = {};
    } else if (isParagraph && (contains(node, /^br$/) || textIn(node).includes("\u00A0")))
      next.blanksBefore = (next.blanksBefore ?? 0) + 1;
    if (/^(table|[ou]l|pre|hr)$/.test(node.tagName)) next = {};
    else if (!hasContent) for (const child of node.children) if (child.type === "element") mark(child, align);
    if (PAGE_AFTER.test(styleOf(node))) next.startsPage = true;
  }
  for (const node of root.children) if (node.type === "element") mark(node, null);
}
