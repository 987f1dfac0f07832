import type { Element, Parents, Root } from "hast";
import { visit } from "unist-util-visit";
import { contains, element, textIn } from "./elements.ts";

const NOTE_ID = /(foot|end)note|(^|[-_])e?(fn|ftnt?|dn)[-_:]?\d|fn-/i;
const BACK_LINK = /^\s*(↑|↩|\[\d+\]|\d+\.?\s*$)/;
/** Enough for "[xxxviii]". */
const MAX_MARK_CHARACTERS = 12;

/** On the clipboard, a link within the page has the page's address before its target. */
function linkOf({ tagName, properties: { href } }: Element): { page: string; target: string } | undefined {
  const hash = tagName === "a" && typeof href === "string" ? href.indexOf("#") : -1;
  return hash < 0 ? undefined : { page: String(href).slice(0, hash), target: String(href).slice(hash + 1) };
}

const nameOf = ({ properties: { id, name } }: Element): string => String(id ?? name ?? "");

function firstElement({ children }: Element): Element | undefined {
  const first = children.find((child) => child.type === "element" || textIn(child).trim());
  return first?.type === "element" ? first : undefined;
}

/** Each note, by its own id and by the name of the anchor that it opens with. */
function findItems(root: Root): Map<string, Element> {
  const items = new Map<string, Element>();
  visit(root, "element", (node) => {
    if (!["li", "aside", "div"].includes(node.tagName)) return;
    const paragraph = firstElement(node);
    const anchor = paragraph?.tagName === "p" ? firstElement(paragraph) : undefined;
    // Without an id, a box of several paragraphs may hold several notes.
    const isOneNote =
      nameOf(node) !== "" || node.children.filter((child) => textIn(child).trim()).length === 1;
    const opensNote = anchor?.tagName === "a" && linkOf(anchor) && isOneNote;
    for (const name of [nameOf(node), opensNote ? nameOf(anchor) : ""])
      if (NOTE_ID.test(name) && (name === nameOf(node) || !/ref|anc$/.test(name))) items.set(name, node);
  });
  return items;
}

function remove(parent: Parents, isUnwanted: (node: Element) => boolean): void {
  parent.children = parent.children.filter((node) => node.type !== "element" || !isUnwanted(node));
  for (const child of parent.children) if (child.type === "element") remove(child, isUnwanted);
}

/**
 * Finds notes as word processors, pandoc, GitHub and Scribe write them: a link to an item with a note's kind of id.
 * The link becomes `<note-mark>`, and the item moves to the end as `<note-text>`.
 */
export function markNotes(root: Root): void {
  const items = findItems(root);
  const notes = new Map<Element, { id: string; page: string; markName: string }>();
  visit(root, "element", (node, _index, parent) => {
    const link = linkOf(node);
    const item = link && (items.get(link.target.replace(/^_/, "")) ?? items.get(link.target));
    if (!item || textIn(node).trim().length > MAX_MARK_CHARACTERS) return;
    const id = notes.get(item)?.id ?? (nameOf(item) || link.target);
    notes.set(item, { id, page: link.page, markName: nameOf(node) });
    const isRaised = parent?.type === "element" && parent.tagName === "sup" && parent.children.length === 1;
    Object.assign(isRaised ? parent : node, element("note-mark", [], { id }));
  });
  if (notes.size === 0) return;

  // What is left of the section that held the notes is its rule and its heading.
  const holdsOnlyNotes = (node: Element): boolean => {
    const parts = node.children.filter(
      (child) =>
        (child.type === "element" && contains(element("div", [child]), /^(note-mark|img)$/)) ||
        (textIn(child).trim() && !/^h\d$/.test((child as Element).tagName)),
    );
    return (
      notes.has(node) ||
      (parts.length > 0 && parts.every((part) => part.type === "element" && holdsOnlyNotes(part)))
    );
  };
  remove(root, holdsOnlyNotes);
  for (const [item, { id, page, markName }] of notes) {
    remove(item, (node) => {
      const link = linkOf(node);
      return link?.page === page && (link.target === markName || BACK_LINK.test(textIn(node)));
    });
    root.children.push(element("note-text", item.children, { id }));
  }
}

/** A raised anchor that leads nowhere is still a note's mark. In brackets, it cannot be taken for a power. */
export function bracketRaisedAnchors(root: Root): void {
  visit(root, "element", (node, _index, parent) => {
    const [anchor, raised] = node.tagName === "a" ? [node, parent] : [parent, node];
    if (anchor?.type !== "element" || anchor.tagName !== "a" || anchor.properties.href) return;
    if (raised?.type !== "element" || raised.tagName !== "sup") return;
    const mark = textIn(anchor).trim();
    if (/^\d{1,4}$/.test(mark) && mark === textIn(raised).trim())
      node.children = [{ type: "text", value: `[${mark}]` }];
  });
}
