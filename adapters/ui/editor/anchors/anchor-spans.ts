import type { Node } from "prosemirror-model";
import type { Transaction } from "prosemirror-state";
import {
  findIntact,
  joinParts,
  occurrencesOf,
  partsOf,
  type Anchor,
} from "../../../../domain/manuscript/anchor/anchor.ts";
import type { Tracked } from "../../../../domain/manuscript/anchor/tracking.ts";
import type { Span } from "../../../../domain/manuscript/text/fold.ts";
import { standsAlone } from "../../../../domain/manuscript/text/words.ts";
import { findBlocks, passagesIn, textIn } from "../top-level.ts";

/** As many characters on either side as can decide whether words are whole. */
const REACH = 4;

export interface AnchoredThing extends Tracked {
  id: string;
  /** Rises when it is tied to other words. */
  version: number;
}

/** Where a version of a thing has its words in the editor, paragraph by paragraph. */
export interface AnchorSpan extends Pick<AnchoredThing, "id" | "version"> {
  parts: Span[];
  /** False while letters typed against them make them part of a longer word. */
  isWhole: boolean;
}

/** Takes only words that stand exactly as storage last saw them. Finding any others is storage's job. */
export function findSpans(doc: Node, things: AnchoredThing[]): AnchorSpan[] {
  const blockIds = things.flatMap(({ anchor }) => partsOf(anchor).map(({ blockId }) => blockId));
  const blocks = findBlocks(doc, new Set(blockIds));
  return things.flatMap(({ id, version, anchor, loss }) => {
    const parts = partsOf(anchor).map((part) => {
      const block = blocks.get(part.blockId);
      const place = block && !loss && findIntact(part, passagesIn(block));
      return place
        ? { from: place.passage.start + place.from, to: place.passage.start + place.to }
        : undefined;
    });
    if (!parts.every((part) => part !== undefined)) return [];
    return [{ id, version, parts, isWhole: parts.every((part) => isWhole(doc, part)) }];
  });
}

function isWhole(doc: Node, { from, to }: Span): boolean {
  const { parent, parentOffset } = doc.resolve(from);
  const start = Math.max(0, parentOffset - REACH);
  const end = Math.min(parent.content.size, parentOffset + to - from + REACH);
  const text = textIn(parent, start, end);
  return standsAlone(text, parentOffset - start, parentOffset - start + to - from);
}

/** Moves each span with the text around it, and drops one whose own words are touched. */
export function mapSpans(spans: AnchorSpan[], tr: Transaction): AnchorSpan[] {
  const neighbours = new Set<string>();
  const mapped = tr.mapping.maps.reduce((left, map) => {
    let untouched = left;
    map.forEach((start, end) => {
      untouched = untouched.filter(({ parts }) => parts.every(({ from, to }) => end <= from || start >= to));
      for (const { id, parts } of untouched)
        if (parts.some(({ from, to }) => end >= from - REACH && start <= to + REACH)) neighbours.add(id);
    });
    const move = ({ from, to }: Span) => ({ from: map.map(from, 1), to: map.map(to, -1) });
    return untouched.map((span) => ({ ...span, parts: span.parts.map(move) }));
  }, spans);
  return mapped.map((span) =>
    neighbours.has(span.id) ? { ...span, isWhole: span.parts.every((part) => isWhole(tr.doc, part)) } : span,
  );
}

/** An anchor for the words in these spans, each of which may run over several paragraphs. */
export function anchorAt(doc: Node, spans: Span[]): Anchor | undefined {
  const parts: Anchor[] = [];
  for (const { from, to } of spans)
    doc.firstChild!.nodesBetween(from - 1, to - 1, (node, offset) => {
      const passages = passagesIn({ node, at: offset + 1 });
      for (const { text, start } of passages) {
        const first = Math.max(from, start);
        const quote = text.slice(first - start, Math.max(0, to - start));
        const found =
          quote && occurrencesOf(quote, passages).find((each) => each.passage.start + each.from === first);
        if (found) parts.push(found.anchor);
      }
      return false;
    });
  return parts.length > 0 ? joinParts(parts) : undefined;
}
