import type { Element, ElementContent, Parents, Properties, Root } from "hast";

export const element = (
  tagName: string,
  children: ElementContent[] = [],
  properties: Properties = {},
): Element => ({ type: "element", tagName, properties, children });

export const elementsIn = (parent: Parents): Element[] =>
  (parent as Root).children.filter((child) => child.type === "element");

/** Reaches the Markdown as it stands. No page can hold one, since a parser gives tags in lower case. */
export const rawMarkdown = (value: string): Element => element("Raw", [], { value });

export const styleOf = (node: ElementContent): string =>
  node.type === "element" ? String(node.properties.style ?? "") : "";

export const textIn = (node: ElementContent): string =>
  node.type === "element" ? node.children.map(textIn).join("") : node.type === "text" ? node.value : "";

export const contains = (node: Element, tag: RegExp): boolean =>
  node.children.some(
    (child) => child.type === "element" && (tag.test(child.tagName) || contains(child, tag)),
  );
