import { readJson } from "../../json.ts";
import { Inline, kindOf, Props, wordsOf } from "./inline.ts";

/** What the editor can show. */
export const STYLES = [
  ...(["bold", "italic", "strike", "code", "superscript", "subscript"] as const),
  ...(["softBreak", "insideOut", "escaped", "linkTitle"] as const),
];

type Named = Record<string, unknown>;

/** The editor carries unknown styles in one that shows nothing, and unknown properties likewise. */
function pack(named: Named, known: string[]): Named {
  const other = Object.entries(named).filter(([name]) => !known.includes(name));
  if (other.length === 0) return named;
  const own = Object.entries(named).filter(([name]) => known.includes(name));
  return { ...Object.fromEntries(own), unknownJson: JSON.stringify(Object.fromEntries(other)) };
}

const unpack = ({ unknownJson, ...own }: Named): Named =>
  unknownJson ? { ...own, ...readJson(Props, unknownJson as string) } : own;

/** Nearly all of a book, which is asked of at every opening and need not be copied. */
function isCommonText(inline: Inline): boolean {
  if (inline.type !== "text") return false;
  for (const name in inline.styles) if (!(STYLES as string[]).includes(name)) return false;
  return true;
}

export function sealInline(inline: Inline): Inline {
  if (isCommonText(inline)) return inline;
  if (inline.type === "text") return { ...inline, styles: pack(inline.styles, STYLES) };
  if (inline.type === "link") return { ...inline, content: inline.content.map(sealInline) } as Inline;
  const kind = kindOf(inline);
  const props = kind
    ? pack(inline.props as Named, Object.keys(kind.props.shape))
    : { json: JSON.stringify(inline), words: wordsOf(inline) };
  return { type: kind ? inline.type : "unknownInline", props } as Inline;
}

export function unsealInline(inline: Inline): Inline {
  if (inline.type === "text") return { ...inline, styles: unpack(inline.styles) };
  if (inline.type === "link") return { ...inline, content: inline.content.map(unsealInline) } as Inline;
  const props = unpack(inline.props as Named);
  return kindOf(inline) ? ({ ...inline, props } as Inline) : (readJson(Inline, String(props.json)) ?? inline);
}
