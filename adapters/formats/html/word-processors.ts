import type { Element, ElementContent, Parents, Root } from "hast";
import type { Root as MdastRoot } from "mdast";
import { visit } from "unist-util-visit";
import { element, styleOf, textIn } from "./elements.ts";

/** Stands for a space while the reader collapses the others. Unicode keeps this character for such uses. */
const KEPT_SPACE = "\uFDD0";

const STYLE_TAGS: [RegExp, string][] = [
  [/vertical-align:\s*super/, "sup"],
  [/vertical-align:\s*sub/, "sub"],
  [/text-decoration[^;]*line-through/, "del"],
];

/** Takes out the bullet or number that Word draws by hand, if it is one that a list can show. */
function takeMarker(paragraph: Element): string | undefined {
  let marker: string | undefined;
  visit(paragraph, "element", (node) => {
    if (marker !== undefined || !/mso-list:\s*ignore/i.test(styleOf(node))) return;
    const text = textIn(node).trim();
    if (!/^(?:\(?\d+[.)]|[^\p{N}\p{Lu}])$/u.test(text)) return;
    marker = text;
    node.children = [];
  });
  return marker;
}

/** Word writes each item as a paragraph that names its level. */
function gatherLists(parent: Parents): void {
  let open: { level: number; list: Element }[] = [];
  parent.children = (parent.children as ElementContent[]).flatMap((node) => {
    const level = Number(/mso-list:\s*l\d+\s+level(\d+)/.exec(styleOf(node))?.[1]);
    const marker = level && node.type === "element" && node.tagName === "p" ? takeMarker(node) : undefined;
    if (marker === undefined) {
      if (node.type === "element" || textIn(node).trim()) open = [];
      return node;
    }
    const start = /\d+/.exec(marker)?.[0];
    const tagName = start ? "ol" : "ul";
    open = open.filter(
      (each) => each.level < level || (each.level === level && each.list.tagName === tagName),
    );
    const above = open.at(-1);
    const item = element("li", (node as Element).children);
    if (above?.level === level) {
      above.list.children.push(item);
      return [];
    }
    const list = element(tagName, [item], start ? { start: Number(start) } : {});
    open.push({ level, list });
    (above?.list.children.at(-1) as Element | undefined)?.children.push(list);
    return above ? [] : list;
  });
}

/** Where the style keeps white space, a newline is a line break and a run of spaces is meant. */
function keepWhiteSpace(parent: Element): void {
  parent.children = parent.children.flatMap((node): ElementContent[] => {
    if (node.type === "element" && node.tagName !== "pre") keepWhiteSpace(node);
    if (node.type !== "text" || (node.value.includes("\n") && !node.value.trim())) return [node];
    return node.value
      .split(/(\n| {2,})/)
      .filter(Boolean)
      .map((value) =>
        value === "\n"
          ? element("br")
          : { type: "text", value: /^ {2,}$/.test(value) ? KEPT_SPACE.repeat(value.length) : value },
      );
  });
}

export function restoreSpaces(root: MdastRoot): void {
  visit(root, (node) => {
    if ("value" in node) node.value = node.value.replaceAll(KEPT_SPACE, " ");
  });
}

/** Rewrites as plain HTML what Word, LibreOffice and Google Docs say in styles and conditional comments. */
export function plainHtml(root: Root): void {
  visit(root, (node) => {
    if (node.type !== "root" && node.type !== "element") return;
    node.children = node.children.filter(
      (child) => child.type !== "comment" || !/^\[(?:if |endif)|^\s*(?:Start|End)Fragment/.test(child.value),
    ) as ElementContent[];
    gatherLists(node);
    if (node.type === "root") return;
    const style = styleOf(node);
    if (node.tagName !== "pre" && /white-space(?:-collapse)?:\s*(?:pre|break-spaces)/.test(style))
      keepWhiteSpace(node);
    for (const [pattern, tagName] of STYLE_TAGS)
      if (node.tagName === "span" && pattern.test(style)) node.children = [element(tagName, node.children)];
  });
}
