import { fold, type Span } from "../manuscript/text/fold.ts";
import { withoutLineMarkup } from "./markup.ts";
import { LINE_END_HYPHEN, WORD } from "./terms.ts";

const DASH = String.raw`[\p{Pd}−]`;
/** A sign or a leading point is part of its number, so that "5 degrees" is not found in "-5 degrees". */
const NUMBER_PREFIX = String.raw`(?<=^|[\s\(])(?:[\-−]\.?|\.)(?=\d)`;
const TOKEN = new RegExp(
  String.raw`(?:${NUMBER_PREFIX})?(?:${WORD})|${DASH}+|[^\s\|\u200B\uFEFF\uFFFC]`,
  "gv",
);
/** "km2" and "CO2" are how km² and CO₂ are typed, but 102 is not 10². */
const COMPATIBILITY_FORMS = /[\uFB00-\uFB06\uFF01-\uFF5EĲĳ]|(?<=\p{L})[²³₀-₉]+/gu;

interface Token extends Span {
  /** One form, or two for a word with a line-end hyphen: mended, and as a compound. */
  forms: string[];
}

const formOf = (written: string): string =>
  /^[a-z\d]+$/i.test(written)
    ? written
    : fold(written.replace(COMPATIBILITY_FORMS, (character) => character.normalize("NFKC")))
        .replace(/["«»‹›]/g, "'")
        .replaceAll("æ", "ae")
        .replaceAll("œ", "oe");

const tokensOf = (text: string): Token[] =>
  Array.from(text.matchAll(TOKEN)).flatMap(({ 0: written, index: from }) => {
    const span = { from, to: from + written.length };
    if (written === "…") return [".", ".", "."].map((dot) => ({ ...span, forms: [dot] }));
    const parts = written.split(LINE_END_HYPHEN).map(formOf);
    if (!parts[0]) return [];
    return [{ ...span, forms: parts.length > 1 ? [parts.join(""), parts.join(" - ")] : parts }];
  });

/** How many tokens from `at` on spell out a form; 0 if they do not. */
function lengthOf(form: string | undefined, tokens: Token[], at: number): number {
  const parts = form?.split(" ") ?? [];
  return parts.every((part, index) => tokens[at + index]?.forms[0] === part) ? parts.length : 0;
}

/** The index after the last token of the quote, if it stands in the text from `start` on. */
function matchFrom(text: Token[], start: number, quote: Token[]): number | undefined {
  let [inText, inQuote] = [start, 0];
  while (inQuote < quote.length) {
    const [ours, theirs] = [text[inText]?.forms, quote[inQuote]!.forms];
    if (!ours) return undefined;
    const isSame = ours[0] === theirs[0];
    const quoteLength = isSame ? 1 : lengthOf(ours[1], quote, inQuote);
    const textLength = quoteLength ? 1 : lengthOf(theirs[1], text, inText);
    if (!textLength) return undefined;
    inText += textLength;
    inQuote += quoteLength || 1;
  }
  return inText;
}

/**
 * Where a quotation stands in plain text. Forgives spacing, the shapes of quotation marks and dashes,
 * ligatures, Unicode form, Markdown and line-end hyphens; never a word, a number, a capital or a comma.
 */
export function findQuotation(text: string, quotation: string): Span | undefined {
  if (!/[\p{L}\p{N}]/u.test(quotation)) return undefined;
  const tokens = tokensOf(text);
  const written = quotation.normalize("NFC");
  for (const reading of new Set([written, withoutLineMarkup(written)])) {
    const quote = tokensOf(reading);
    for (let start = 0; quote.length > 0 && start < tokens.length; start++) {
      const end = matchFrom(tokens, start, quote);
      if (end) return { from: tokens[start]!.from, to: tokens[end - 1]!.to };
    }
  }
  return undefined;
}
