import { parseXml, XmlElement } from "@rgrove/parse-xml";
import type { Report } from "../../../domain/transfer/report.ts";

/** What publishers call their headings, for styles that declare no outline level. */
const HEADING_NAMES = [
  /^(title|(book|part|chap(ter)?)[ _-]?(title|head(ing)?)|chapter|ct|pt|h1)$/i,
  /^(a[ _-]?head(ing)?|head(ing)?[ _-]?a|sub-?head(ing)?|section[ _-]?(title|head(ing)?)|h2)$/i,
  /^(b[ _-]?head(ing)?|head(ing)?[ _-]?b|h3)$/i,
  /^(c[ _-]?head(ing)?|head(ing)?[ _-]?c|h4)$/i,
];
const BODY_TEXT_LEVEL = 9;

const PARAGRAPH_NAMES: [RegExp, string][] = [
  [/quot|^block text$|^extract|^epigraph/i, "blockquote > p:fresh"],
  [/^(source )?code|preformatted/i, "pre:separator('\\n')"],
];

const childOf = (parent: XmlElement | null | undefined, name: string) =>
  parent?.children.find((node): node is XmlElement => node instanceof XmlElement && node.name === name);

const valueOf = (element: XmlElement | undefined) => element?.attributes["w:val"];

/** Mammoth's own map stops at five levels, and Word has nine. */
const DEEP_LISTS = [6, 7, 8, 9].flatMap((level) => {
  const parents = "ul|ol > li > ".repeat(level - 1);
  return [
    `p:unordered-list(${level}) => ${parents}ul > li:fresh`,
    `p:ordered-list(${level}) => ${parents}ol > li:fresh`,
  ];
});

/** Tells Mammoth what each of a file's own styles means, from its outline level, its parent or its name. */
export function styleMap(stylesXml: string, isUsed: (styleId: string) => boolean, report: Report): string[] {
  const elements = stylesXml ? parseXml(stylesXml).root!.children : [];
  const styles = new Map(
    elements
      .filter((node): node is XmlElement => node instanceof XmlElement && node.name === "w:style")
      .map((style) => [style.attributes["w:styleId"], style]),
  );

  function inherited(style: XmlElement, group: string, name: string): XmlElement | undefined {
    // A set, because a damaged file can base two styles on each other.
    const chain = new Set([style]);
    for (const each of chain) {
      const property = childOf(childOf(each, group), name);
      if (property) return property;
      chain.add(styles.get(valueOf(childOf(each, "w:basedOn"))) ?? each);
    }
    return undefined;
  }

  function paragraphTarget(style: XmlElement, name: string): string | undefined {
    const outlineLevel = Number(valueOf(inherited(style, "w:pPr", "w:outlineLvl")) ?? BODY_TEXT_LEVEL);
    const level =
      outlineLevel < BODY_TEXT_LEVEL ? outlineLevel : HEADING_NAMES.findIndex((each) => each.test(name));
    if (level < 0) return PARAGRAPH_NAMES.find(([pattern]) => pattern.test(name))?.[1];
    if (!/^heading [1-6]$/i.test(name)) report.note("These styles were read as headings", name);
    return `h${Math.min(level + 1, 6)}:fresh`;
  }

  function runTarget(style: XmlElement, name: string): string | undefined {
    if (/code|verbatim|^source text$/i.test(name)) return "code";
    const isOn = (property: string) => {
      const toggle = inherited(style, "w:rPr", property);
      return toggle && !["0", "false", "off"].includes(valueOf(toggle) ?? "");
    };
    return [isOn("w:b") && "strong", isOn("w:i") && "em"].filter(Boolean).join(" > ");
  }

  const rules = [...styles].flatMap(([id, style]) => {
    const name = valueOf(childOf(style, "w:name"));
    if (!id || !name || !isUsed(id)) return [];
    const isRun = style.attributes["w:type"] === "character";
    const target = isRun ? runTarget(style, name) : paragraphTarget(style, name);
    return target ? `${isRun ? "r" : "p"}[style-name='${name.replace(/['\\]/g, "\\$&")}'] => ${target}` : [];
  });
  return [...rules, ...DEEP_LISTS];
}
