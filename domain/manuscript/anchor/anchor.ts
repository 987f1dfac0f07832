import { z } from "zod";
import { Id } from "../../identity.ts";
import { ok, refuse, type Result } from "../../result.ts";
import type { Passage } from "../document/passage.ts";
import { findAnywhere, findExact, findFolded, type Span } from "../text/fold.ts";
import { standsAlone } from "../text/words.ts";
import { blockText, CONTEXT_CHARACTERS } from "./context.ts";

/** Less agreement than this is what any two places in a text have in common. */
export const TELLING_AGREEMENT = 4;
/** A quote this long is its own evidence. */
export const DISTINCTIVE_CHARACTERS = 24;

/** Words within one passage. `blockId` names the top-level block. */
const Part = z.object({
  blockId: Id,
  quote: z.string().min(1),
  prefix: z.string(),
  suffix: z.string(),
  /** Which it is, where its block has the same words in the same context more than once. */
  among: z.object({ index: z.int(), count: z.int() }).optional(),
});

/** Ties something to words, never to an offset. If they span paragraphs, `rest` has those after the first. */
export const Anchor = Part.extend({ rest: z.array(Part).optional() });
export type Anchor = z.infer<typeof Anchor>;

export const partsOf = ({ rest = [], ...first }: Anchor): Anchor[] => [first, ...rest];

export const joinParts = ([first, ...rest]: Anchor[]): Anchor =>
  rest.length > 0 ? { ...first!, rest } : first!;

export const quoteOf = ({ quote, rest = [] }: Anchor): string =>
  [quote, ...rest.map((part) => part.quote)].join("\n");

export interface Place<P extends Passage = Passage> extends Span {
  passage: P;
  anchor: Anchor;
}

export function placeAt<P extends Passage>(passage: P, { from, to }: Span): Place<P> {
  const { blockId, text } = passage;
  const prefix = text.slice(Math.max(0, from - CONTEXT_CHARACTERS), from);
  const suffix = text.slice(to, to + CONTEXT_CHARACTERS);
  return { passage, from, to, anchor: { blockId, quote: text.slice(from, to), prefix, suffix } };
}

const placesOf = <P extends Passage>(quote: string, passages: P[], find = findExact): Place<P>[] =>
  passages.flatMap((passage) => find(passage.text, quote).map((span) => placeAt(passage, span)));

/** How many characters of context two anchors share, counted outward from the quote. */
export function agreement(a: Anchor, b: Anchor): number {
  let before = 0;
  while (before < a.prefix.length && a.prefix.at(-1 - before) === b.prefix.at(-1 - before)) before++;
  let after = 0;
  while (after < a.suffix.length && a.suffix[after] === b.suffix[after]) after++;
  return before + after;
}

/** Between equal agreements, the block decides, then context that ends alike, then the order of twins. */
export const likeness = (a: Anchor, b: Anchor): number =>
  agreement(a, b) +
  Number(a.blockId === b.blockId) / 2 +
  (Number(a.prefix === b.prefix) + Number(a.suffix === b.suffix)) / 8 +
  Number(a.among?.index === b.among?.index) / 16;

export const likestFirst = <P extends Place>(anchor: Anchor, places: P[]): P[] =>
  places.toSorted((a, b) => likeness(anchor, b.anchor) - likeness(anchor, a.anchor));

export const likest = <P extends Place>(anchor: Anchor, places: P[]): P | undefined =>
  likestFirst(anchor, places)[0];

export const sameAnchor = (a: Anchor, b: Anchor): boolean =>
  a.blockId === b.blockId && a.quote === b.quote && a.prefix === b.prefix && a.suffix === b.suffix;

/** Anchors a model's quote to the draft's own characters. */
export function anchorQuote(quote: string, passages: Passage[]): Result<Anchor> {
  const [place, ...others] = placesOf(quote, passages, findFolded);
  if (!place) {
    return refuse(
      "quote-not-found",
      "Those words are not in the text you have read. Copy whole words exactly, from one paragraph, " +
        "or call read_document to see the passage first.",
    );
  }
  if (others.length === 0) return ok(place.anchor);
  return refuse(
    "quote-ambiguous",
    `Those words occur ${others.length + 1} times. Quote a few more words, or give blockId.`,
  );
}

export const locate = <P extends Passage>(anchor: Anchor, passages: P[]): Place<P> | undefined =>
  likest(anchor, placesOf(anchor.quote, passages));

/** Finds words that nothing but their context vouches for, such as those an undo or a paste brought back. */
export function recognise<P extends Passage>(anchor: Anchor, passages: P[]): Place<P> | undefined {
  const place = locate(anchor, passages);
  if (!place) return undefined;
  const isIntact = place.anchor.prefix === anchor.prefix && place.anchor.suffix === anchor.suffix;
  const isTelling = agreement(anchor, place.anchor) + anchor.quote.length >= 2 * DISTINCTIVE_CHARACTERS;
  return isIntact || isTelling ? place : undefined;
}

/** A place where a quote's characters stand, as whole words or not. */
export interface Occurrence<P extends Passage = Passage> extends Place<P> {
  /** The text of its whole block, and its offset in that. */
  blockText: string;
  offset: number;
}

export function occurrencesOf<P extends Passage>(quote: string, passages: P[]): Occurrence<P>[] {
  return [...Map.groupBy(passages, ({ blockId }) => blockId).values()].flatMap((block) => {
    if (!block.some(({ text }) => text.includes(quote))) return [];
    const text = blockText(block);
    let end = 0;
    const found = block.flatMap((passage) => {
      const start = end + 1;
      end = start + passage.text.length + 1;
      return findAnywhere(passage.text, quote).map((span) => ({
        ...placeAt(passage, span),
        blockText: text,
        offset: start + span.from,
      }));
    });
    for (const alike of Map.groupBy(found, ({ anchor }) => `${anchor.prefix}\0${anchor.suffix}`).values())
      if (alike.length > 1)
        alike.forEach(({ anchor }, index) => (anchor.among = { index, count: alike.length }));
    return found;
  });
}

export const isWholeWords = ({ prefix, quote, suffix }: Anchor): boolean =>
  standsAlone(prefix + quote + suffix, prefix.length, prefix.length + quote.length);

/** The anchor's own place, provided that nothing in or around its words has changed. */
export function findIntact<P extends Passage>(anchor: Anchor, passages: P[]): Occurrence<P> | undefined {
  const own = passages.filter(({ blockId }) => blockId === anchor.blockId);
  const alike = occurrencesOf(anchor.quote, own).filter((each) => sameAnchor(each.anchor, anchor));
  const { index, count } = anchor.among ?? { index: 0, count: alike.length };
  return alike.length === count ? alike[index] : undefined;
}

export const inContext = ({ prefix, quote, suffix }: Anchor): string => prefix + quote + suffix;
