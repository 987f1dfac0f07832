import { decodeString } from "micromark-util-decode-string";
import { RAISED_NOTE_MARK, withPlainPowers } from "./raised-text.ts";

// Patterns, not a parser: a quotation is a fragment, which may open an emphasis and never close it.
// Every repeat is bounded, so that a line of stray brackets costs no more than a line of prose.
const TARGET = String.raw`(?:\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}\)|\[[^\]\[\n\d][^\]\[\n]{0,100}\])`;
const INLINE_MARKUP: [RegExp, string][] = [
  [/(?<!\\)<!--[^]{0,2000}?-->|(?<!\\)\[\^[^\]\s]{1,100}\]:?/g, ""],
  [new RegExp(String.raw`(?<!\\)!?\[([^\]\[]{0,1000})\]${TARGET}`, "g"), "$1"],
  [/(?<!\\)<(https?:[^\s<>]{1,2000})>/g, "$1"],
  // Without a gap, 10<sub>2</sub> would become another number.
  [/(?<!\\)<\/?(?:br|p|div|li|t[dhr]|su[bp])\b[^<>]{0,500}>/gi, " "],
  [
    /(?<!\\)<\/?(?:a|b|i|u|s|em|strong|span|mark|small|code|cite|img|ins|del|[uo]l|table)\b[^<>]{0,500}>/gi,
    "",
  ],
  [/(?<![\\*])(?!(?<=\d)\*\d|(?<= )\* )\*+|(?<!\\)(?:`+|~~)/g, ""],
  [/(?<![\\\p{L}\p{N}_])_+|(?<![\\_])_+(?![\p{L}\p{N}_])/gu, ""],
  [/\\$/gm, ""],
];

export const QUOTE_MARKERS = /^[ \t]*(?:>[ \t]?)+/;
export const ITEM_MARKER = /^\s*(?:[-+*]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?/;
export const HEADING_MARKER = /^ {0,3}#{1,6}\s+/;

const withoutRaised = (markdown: string): string =>
  markdown.includes("<sup") ? withPlainPowers(markdown.replace(RAISED_NOTE_MARK, "")) : markdown;

/** The words that a reader sees in a run of Markdown. */
export const withoutMarkup = (markdown: string): string =>
  /[<[*_`~\\&]/.test(markdown)
    ? decodeString(
        INLINE_MARKUP.reduce((text, [pattern, kept]) => text.replace(pattern, kept), withoutRaised(markdown)),
      )
    : markdown;

/** The same for lines copied out of a file, which may begin with the marks of a quote, a list or a heading. */
export const withoutLineMarkup = (markdown: string): string =>
  withoutMarkup(
    markdown
      .split(/\r\n?|\n/)
      .map((line) => line.replace(QUOTE_MARKERS, "").replace(HEADING_MARKER, "").replace(ITEM_MARKER, ""))
      .join("\n"),
  );
