import type { Element, ElementContent, Properties } from "hast";

export const element = (
  tagName: string,
  children: ElementContent[] = [],
  properties: Properties = {},
): Element => ({ type: "element", tagName, properties, children });

export const styleOf = (node: ElementContent): string =>
  node.type === "element" ? String(node.properties.style ?? "") : "";

export const textIn = (node: ElementContent): string =>
  node.type === "element" ? node.children.map(textIn).join("") : node.type === "text" ? node.value : "";

export const contains = (node: Element, tag: RegExp): boolean =>
  node.children.some(
    (child) => child.type === "element" && (tag.test(child.tagName) || contains(child, tag)),
  );
