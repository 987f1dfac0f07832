import type { Element, ElementContent, Parents, Root } from "hast";
import { visit } from "unist-util-visit";

const NOTE_ID = /(foot|end)note|(^|[-_])e?(fn|ftn|dn)[-_:]?\d|fn-/i;
const BACK_LINK = /^\s*(↑|↩|\[\d+\]|\d+\.?\s*$)/;

export const textIn = (node: ElementContent): string =>
  node.type === "element" ? node.children.map(textIn).join("") : node.type === "text" ? node.value : "";

const targetOf = ({ tagName, properties: { href } }: Element): string | undefined =>
  tagName === "a" && typeof href === "string" && href.startsWith("#") ? href.slice(1) : undefined;

const element = (tagName: string, id: string, children: ElementContent[] = []): Element => ({
  type: "element",
  tagName,
  properties: { id },
  children,
});

function remove(parent: Parents, isUnwanted: (node: Element) => boolean): void {
  parent.children = parent.children.filter((node) => node.type !== "element" || !isUnwanted(node));
  for (const child of parent.children) if (child.type === "element") remove(child, isUnwanted);
}

/**
 * Finds notes as Word, pandoc, GitHub and Scribe write them: a link to an item with a note's kind of id.
 * The link becomes `<note-mark>`, and the item moves to the end as `<note-text>`.
 */
export function markNotes(root: Root): void {
  const items = new Map<string, Element>();
  visit(root, "element", (node) => {
    const { id } = node.properties;
    if (typeof id === "string" && ["li", "aside", "div"].includes(node.tagName) && NOTE_ID.test(id))
      items.set(id, node);
  });

  const notes = new Map<Element, string>();
  visit(root, "element", (node, _index, parent) => {
    const id = targetOf(node)?.replace(/^_/, "") ?? "";
    const item = items.get(id);
    if (!item || textIn(node).length > 8) return;
    notes.set(item, id);
    const isRaised = parent?.type === "element" && parent.tagName === "sup" && parent.children.length === 1;
    Object.assign(isRaised ? parent : node, element("note-mark", id));
  });
  if (notes.size === 0) return;

  // What is left of the section that held the notes is its rule and its heading.
  const holdsOnlyNotes = (node: Element): boolean => {
    const parts = node.children.filter(
      (child) => textIn(child).trim() && !/^h\d$/.test((child as Element).tagName),
    );
    return (
      notes.has(node) ||
      (parts.length > 0 && parts.every((part) => part.type === "element" && holdsOnlyNotes(part)))
    );
  };
  remove(root, holdsOnlyNotes);
  for (const [item, id] of notes) {
    remove(item, (node) => targetOf(node) !== undefined && BACK_LINK.test(textIn(node)));
    root.children.push(element("note-text", id, item.children));
  }
}
