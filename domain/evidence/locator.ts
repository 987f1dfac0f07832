import type { Span } from "../manuscript/text/fold.ts";
import type { Evidence } from "./evidence.ts";
import { Letters, lettersOf } from "./letters.ts";
import { byPage, joinPassages, type SourcePassage } from "./source-passages.ts";
import { UNSPACED } from "./terms.ts";

/** Words, and hints at which occurrence is meant. A hint may be missing, rough or stale. */
export type Sought = Pick<Evidence, "quote" | "offset" | "page" | "heading">;

const SPACED_LETTER = new RegExp(String.raw`[[\p{L}\p{N}]--${UNSPACED}]`, "v");
/** Of words that stand in more places, only so many of the likeliest are looked at closely. */
const MAX_COMPARED = 50;

/** Each test counts for more than all that follow it. Where all are equal, the earlier stays first. */
function likeliestFirst<Item>(items: Item[], testsOf: (item: Item) => (boolean | number)[]): Item[] {
  return items
    .map((item) => ({ item, scores: testsOf(item).map(Number) }))
    .toSorted((a, b) => b.scores.map((score, index) => score - a.scores[index]!).find(Boolean) ?? 0)
    .map(({ item }) => item);
}

/** A span of letters and digits, with as much of the quote's opening and closing punctuation as the text has. */
function withPunctuation(text: string, { from, to }: Span, quote: string): Span {
  const characters = quote.trim().match(/[^]\p{M}*/gu) ?? [];
  for (const sign of characters.slice(0, characters.findIndex(lettersOf)).toReversed()) {
    if (!text.endsWith(sign, from)) break;
    from -= sign.length;
  }
  for (const sign of characters.slice(characters.findLastIndex(lettersOf) + 1)) {
    if (!text.startsWith(sign, to)) break;
    to += sign.length;
  }
  return { from, to };
}

const asWritten = (words: string): string => words.normalize("NFKC").replace(/[^\p{L}\p{N}]+/gu, "");

/** Finds places in one source's plain text. The words decide, and the hints choose among their occurrences. */
export class Locator {
  readonly #passages: SourcePassage[];
  readonly #text: string;
  #letters: Letters | undefined;

  constructor(passages: SourcePassage[]) {
    this.#passages = passages.flatMap(byPage);
    this.#text = joinPassages(passages);
  }

  find(sought: Sought): Span | undefined {
    return this.#atOffset(sought) ?? this.#likeliest(sought);
  }

  /** Nearly every place is where it says, and then the text need not be searched. */
  #atOffset({ quote, offset, page }: Sought): Span | undefined {
    if (offset === undefined || !this.#text.startsWith(quote, offset)) return undefined;
    const isOnPage =
      page === undefined || this.#passages.findLast((each) => each.offset! <= offset)?.page === page;
    return isOnPage ? { from: offset, to: offset + quote.length } : undefined;
  }

  #likeliest({ quote, offset, page, heading }: Sought): Span | undefined {
    const text = this.#text;
    const letters = (this.#letters ??= new Letters(this.#passages.map((passage) => passage.text)));
    const distanceOf = (at: number) => (offset === undefined ? 0 : Math.abs(at - offset));
    const found = letters.find(lettersOf(quote)).map((span) => {
      const passage = this.#passages[letters.partOf(span.from)]!;
      const reach = passage.text.length / 2;
      return {
        span,
        isOnPage: page === undefined || passage.page === page,
        isUnderHeading: heading === undefined || passage.heading === heading,
        distance: Math.max(0, distanceOf(passage.offset! + reach) - reach),
      };
    });
    const likely = likeliestFirst(found, (each) => [each.isOnPage, each.isUnderHeading, -each.distance])
      .slice(0, MAX_COMPARED)
      .map((each) => ({ ...each, span: withPunctuation(text, letters.inText(each.span), quote) }));
    return likeliestFirst(likely, ({ span: { from, to }, isOnPage, isUnderHeading }) => {
      const isWhole = !SPACED_LETTER.test(text.charAt(from - 1) + text.charAt(to));
      const isSame = isWhole && asWritten(text.slice(from, to)) === asWritten(quote);
      const isVerbatim = offset === undefined && text.startsWith(quote, from);
      return [isOnPage, isSame, isUnderHeading, isVerbatim, -distanceOf(from)];
    })[0]?.span;
  }
}
