import { parseXml, XmlElement, XmlText } from "@rgrove/parse-xml";

/** An element. Names have no prefixes, since the program that wrote the file was free to choose them. */
export interface Tag {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Tag[];
  text: string;
}

const unprefixed = (name: string): string => name.slice(name.indexOf(":") + 1);

function asTag({ name, attributes, children }: XmlElement): Tag {
  const tag: Tag = { name: unprefixed(name), attributes: {}, children: [], text: "" };
  for (const key in attributes) tag.attributes[unprefixed(key)] = attributes[key];
  for (const child of children)
    if (child instanceof XmlElement) tag.children.push(asTag(child));
    else if (child instanceof XmlText) tag.text += child.text;
  // The same thing twice: for one version of Word, and last in a simpler form for other programs.
  if (tag.name === "AlternateContent")
    tag.children = tag.children.findLast((form) => form.children.length > 0)?.children ?? [];
  return tag;
}

/** Throws unless the XML is well formed. */
export const readXml = (xml: string): Tag => asTag(parseXml(xml).root!);

export const childOf = (parent: Tag | undefined, name: string): Tag | undefined =>
  parent?.children.find((child) => child.name === name);

export const valueOf = (parent: Tag | undefined, name: string): string | undefined =>
  childOf(parent, name)?.attributes.val;

export const isTrue = (flag = ""): boolean => /^(1|true|on)$/.test(flag);

/** A property that is present is on, unless it says otherwise. */
export const isOn = (property: Tag | undefined): boolean =>
  property !== undefined && !["0", "false", "off", "none"].includes(property.attributes.val ?? "");

/** The outermost elements with one of these names, however deep. */
export const within = (parent: Tag | undefined, ...names: string[]): Tag[] =>
  parent?.children.flatMap((child) => (names.includes(child.name) ? child : within(child, ...names))) ?? [];

export const textIn = (tag: Tag): string =>
  within(tag, "t", "delText")
    .map(({ text }) => text)
    .join("");

export const indexed = (tags: Tag[], attribute: string): Map<string | undefined, Tag> =>
  new Map(tags.map((tag) => [tag.attributes[attribute], tag]));

export const isDeleted = (properties: Tag | undefined): boolean =>
  Boolean(childOf(properties, "del") ?? childOf(properties, "moveFrom"));
