import { readJson } from "../../json.ts";
import { Inline, isUnknown, kindOf, Props, wordsOf } from "./inline.ts";

/** What the editor can show. */
export const STYLES = [
  ...(["bold", "italic", "strike", "code", "superscript", "subscript"] as const),
  ...(["softBreak", "insideOut", "escaped", "linkTitle"] as const),
];

type Named = Record<string, unknown>;

/** The editor carries unknown styles in one that shows nothing, and unknown properties likewise. */
function pack(named: Named, known: string[]): Named {
  if (Object.keys(named).every((name) => known.includes(name))) return named;
  const { own = [], other } = Object.groupBy(Object.entries(named), ([name]) =>
    known.includes(name) ? "own" : "other",
  );
  return { ...Object.fromEntries(own), unknownJson: JSON.stringify(Object.fromEntries(other!)) };
}

const unpack = ({ unknownJson, ...own }: Named): Named =>
  unknownJson ? { ...own, ...readJson(Props, unknownJson as string) } : own;

export function sealInline(inline: Inline): Inline {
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

export const plainInline = (inline: Inline): Inline =>
  isUnknown(inline) ? { type: "text", text: wordsOf(inline), styles: {} } : inline;
