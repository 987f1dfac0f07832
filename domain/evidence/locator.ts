import type { Span } from "../manuscript/text/fold.ts";
import type { Evidence } from "./evidence.ts";
import { Letters, lettersOf } from "./letters.ts";
import { maskMarkup } from "./markup.ts";
import { byPage, joinPassages, sourcePassages, type SourcePassage } from "./source-passages.ts";
import { UNSPACED } from "./terms.ts";

/** Words, and hints at which occurrence is meant. A hint may be missing, rough or stale. */
export type Sought = Pick<Evidence, "quote" | "offset" | "page" | "heading">;

const PART = /[^]{1,500}\p{M}*/gu;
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
  const characters = Array.from(quote.trim());
  const [opening, closing] = [
    characters.slice(0, characters.findIndex(lettersOf)),
    characters.slice(characters.findLastIndex(lettersOf) + 1),
  ];
  for (const sign of opening.toReversed()) {
    const skipped = /[*_\\`]*$/.exec(text.slice(Math.max(0, from - 4), from))![0].length;
    const gap = [0, skipped].find((each) => text.endsWith(sign, from - each));
    if (gap === undefined) break;
    from -= gap + sign.length;
    if (text[from - 1] === "\\") from--;
  }
  for (const sign of closing) {
    const skipped = /^[*_\\`]*/.exec(text.slice(to, to + 4))![0].length;
    const gap = [0, skipped].find((each) => text.startsWith(sign, to + each));
    if (gap === undefined) break;
    to += gap + sign.length;
  }
  return { from, to };
}

/** Finds places in one source. The words decide, and the hints choose among their occurrences. */
export class Locator {
  #marked: Letters | undefined;
  #plain: { passages: SourcePassage[]; text: string; letters: Letters } | undefined;

  constructor(private readonly markdown: string) {}

  /** Where the words stand in the Markdown, so that they can be shown. */
  inMarkdown(sought: Sought): Span | undefined {
    const marked = (this.#marked ??= new Letters(maskMarkup(this.markdown).match(PART) ?? []));
    const found = marked.find(lettersOf(sought.quote));
    const chosen = found.length > 1 ? this.#twinAmong(found, marked, sought) : found[0];
    return chosen && withPunctuation(this.markdown, marked.inText(chosen), sought.quote);
  }

  /** The place as it is now, in the source's own words. */
  placeOf(sought: Sought): Sought | undefined {
    const { passages, text, letters } = this.#readPlain();
    const chosen = this.#choose(letters.find(lettersOf(sought.quote)), sought);
    if (!chosen) return undefined;
    const { page, heading } = passages[letters.partOf(chosen.from).index]!;
    const { from, to } = withPunctuation(text, letters.inText(chosen), sought.quote);
    return { quote: text.slice(from, to), offset: from, page, heading };
  }

  #readPlain() {
    if (this.#plain) return this.#plain;
    const passages = [...sourcePassages(this.markdown)].flatMap(byPage);
    const letters = new Letters(passages.map(({ text }) => text));
    return (this.#plain = { passages, text: joinPassages(passages), letters });
  }

  #choose(found: Span[], { quote, offset, page, heading }: Sought): Span | undefined {
    const { passages, text, letters } = this.#readPlain();
    const passageOf = ({ from }: Span) => passages[letters.partOf(from).index]!;
    const isOnPage = (span: Span) => page === undefined || passageOf(span).page === page;
    const isUnderHeading = (span: Span) => heading === undefined || passageOf(span).heading === heading;
    const distanceOf = (at: number) => (offset === undefined ? 0 : Math.abs(at - offset));
    const likely = likeliestFirst(found, (span) => {
      const passage = passageOf(span);
      const distance = Math.max(
        0,
        distanceOf(passage.offset! + passage.text.length / 2) - passage.text.length / 2,
      );
      return [isOnPage(span), offset !== undefined && distance === 0, isUnderHeading(span), -distance];
    });
    const asWritten = (words: string) => words.normalize("NFKC").replace(/[^\p{L}\p{N}]+/gu, "");
    return likeliestFirst(likely.slice(0, MAX_COMPARED), (span) => {
      const { from, to } = withPunctuation(text, letters.inText(span), quote);
      const isWhole = !SPACED_LETTER.test(text.charAt(from - 1) + text.charAt(to));
      const isSame = isWhole && asWritten(text.slice(from, to)) === asWritten(quote);
      const isVerbatim = offset === undefined && text.startsWith(quote, from);
      return [isOnPage(span), from === offset, isSame, isUnderHeading(span), isVerbatim, -distanceOf(from)];
    })[0];
  }

  /** The hints speak of the plain text, so the choice is made there and carried over. */
  #twinAmong(inMarkdown: Span[], marked: Letters, sought: Sought): Span | undefined {
    const { letters } = this.#readPlain();
    const found = letters.find(lettersOf(sought.quote));
    const chosen = this.#choose(found, sought);
    if (!chosen) return inMarkdown[0];
    if (found.length === inMarkdown.length) return inMarkdown[found.indexOf(chosen)];
    return likeliestFirst(inMarkdown, (span) => [
      marked.agreement(span, letters, chosen),
      -Math.abs(span.from - chosen.from),
    ])[0];
  }
}
