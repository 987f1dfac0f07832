import type { Span } from "../manuscript/text/fold.ts";
import { UNSPACED } from "./terms.ts";

const RUN = new RegExp(String.raw`${UNSPACED}|[[\p{L}\p{N}\p{M}]--${UNSPACED}]+`, "gv");
/** Markup that has letters or digits in it which a reader does not see. */
const HIDDEN =
  /\]\([^()\n]{0,2000}\)|\[\^[^\]\s]{1,100}\]|<!--[^]{0,2000}?-->|<\/?[a-z][^<>\n]{0,500}>|&#?\w{1,8};|^[ \t>]*\d{1,3}[.)] /gm;

const inEitherForm = (letter: string): string =>
  letter === letter.normalize("NFD") ? letter : `(?:${letter}|${letter.normalize("NFD")})`;

/** Where words that were taken from a source's plain text stand in its Markdown, so that they can be shown. */
export function locateInMarkdown(markdown: string, quote: string): Span | undefined {
  const from = markdown.indexOf(quote);
  if (from >= 0) return { from, to: from + quote.length };
  // Of the same length, so that offsets stay true.
  const masked = markdown.replace(HIDDEN, (markup) => "\0".repeat(markup.length));
  const runs = (quote.match(RUN) ?? []).map((run) => Array.from(run, inEitherForm).join("[*_]*"));
  const found = runs.length > 0 && new RegExp(runs.join(String.raw`[^\p{L}\p{N}]*`), "u").exec(masked);
  return found ? { from: found.index, to: found.index + found[0].length } : undefined;
}
