import type { Element } from "hast";
import { element, styleOf } from "../html/elements.ts";

/** All that the HTML reader takes from a style. */
const KEPT = /^\s*(font-(style|weight|family)|vertical-align|text-(align|decoration))\s*:/i;
const OF_TYPE = /italic|bold|weight:\s*[6-9]00/;
/** Those with blocks of their own, such as rules for one kind of device, and those of a line. */
const AT_RULE = /@[^{};]{0,500}(?:;|\{(?:[^{}]|\{[^{}]*\})*\})/g;

/** The styles of a book's simplest rules, by selector: ".name" or "span.name". */
export type ClassStyles = Map<string, string>;

export function readClassStyles(css: string): ClassStyles {
  const styles: ClassStyles = new Map();
  const rules = css.replace(/\/\*[^]*?(?:\*\/|$)/g, "").replace(AT_RULE, "");
  for (const rule of rules.split("}")) {
    const [selectors = "", body = ""] = rule.split("{");
    const kept = body.split(";").filter((declaration) => KEPT.test(declaration));
    if (kept.length > 0)
      for (const selector of selectors.split(",")) styles.set(selector.trim(), kept.join(";"));
  }
  return styles;
}

/** Most programs that make books set italics by a class, and the HTML reader sees only inline styles. */
export function applyClassStyles(node: Element, sheets: ClassStyles[]): void {
  const { tagName, properties } = node;
  if (!Array.isArray(properties.className)) return;
  const style = properties.className
    .flatMap((name) =>
      sheets.flatMap((sheet) => sheet.get(`${tagName}.${name}`) ?? sheet.get(`.${name}`) ?? []),
    )
    .join(";");
  if (!style) return;
  properties.style = `${styleOf(node)};${style}`;
  if (tagName === "p" && OF_TYPE.test(style)) node.children = [element("span", node.children, { style })];
}
