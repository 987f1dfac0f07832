import { z } from "zod";
import type { Passage } from "../document/passage.ts";
import { Id } from "../identity.ts";
import { ok, refuse, type Result } from "../result.ts";
import { findExact, findFolded, type Span } from "../text/fold.ts";

const CONTEXT_CHARACTERS = 32;
/** Less agreement than this is what any two places in a text have in common. */
const TELLING_AGREEMENT = 4;
/** A quote this long is its own evidence. */
const DISTINCTIVE_CHARACTERS = 24;

/** Ties a suggestion to words, never to an offset. `blockId` names the top-level block. */
export const Anchor = z.object({
  blockId: Id,
  quote: z.string().min(1),
  prefix: z.string(),
  suffix: z.string(),
});
export type Anchor = z.infer<typeof Anchor>;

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
function agreement(a: Anchor, b: Anchor): number {
  let before = 0;
  while (before < a.prefix.length && a.prefix.at(-1 - before) === b.prefix.at(-1 - before)) before++;
  let after = 0;
  while (after < a.suffix.length && a.suffix[after] === b.suffix[after]) after++;
  return before + after;
}

const likeness = (a: Anchor, b: Anchor): number => agreement(a, b) + (a.blockId === b.blockId ? 0.5 : 0);

const likest = <P extends Passage>(anchor: Anchor, places: Place<P>[]): Place<P> | undefined =>
  places.toSorted((a, b) => likeness(anchor, b.anchor) - likeness(anchor, a.anchor))[0];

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

/**
 * Where an anchor's words went when `before` became `after`. Every occurrence is paired with its most
 * likely successor, so that an anchor whose words were changed cannot hop to their twin.
 */
export function follow(anchor: Anchor, before: Passage[], after: Passage[]): Anchor | undefined {
  const earlier = placesOf(anchor.quote, before);
  const own = likest(anchor, earlier);
  const twins = earlier.filter((place) => place !== own);
  const unclaimed = placesOf(anchor.quote, after).filter((place) => {
    const claim = likeness(anchor, place.anchor);
    return (
      isPlausible(anchor, place.anchor) && twins.every((twin) => likeness(twin.anchor, place.anchor) <= claim)
    );
  });
  return likest(anchor, unclaimed)?.anchor;
}

/** Finds words that nothing but their context vouches for, such as those an undo or a paste brought back. */
export function recognise<P extends Passage>(anchor: Anchor, passages: P[]): Place<P> | undefined {
  const place = locate(anchor, passages);
  if (!place) return undefined;
  const isIntact = place.anchor.prefix === anchor.prefix && place.anchor.suffix === anchor.suffix;
  const isTelling = agreement(anchor, place.anchor) + anchor.quote.length >= 2 * DISTINCTIVE_CHARACTERS;
  return isIntact || isTelling ? place : undefined;
}

/** A split or a merge leaves one side of the words as it was. */
const isPlausible = (anchor: Anchor, candidate: Anchor): boolean =>
  candidate.blockId === anchor.blockId ||
  candidate.prefix === anchor.prefix ||
  candidate.suffix === anchor.suffix ||
  anchor.quote.length >= DISTINCTIVE_CHARACTERS ||
  agreement(anchor, candidate) >= TELLING_AGREEMENT;
