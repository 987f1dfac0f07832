import type { Node } from "prosemirror-model";
import type { Transaction } from "prosemirror-state";
import { findIntact, occurrencesOf, type Anchor } from "../../../domain/manuscript/anchor/anchor.ts";
import type { Span } from "../../../domain/manuscript/text/fold.ts";
import { standsAlone } from "../../../domain/manuscript/text/words.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { findBlocks, leafText, passagesIn } from "../editor/top-level.ts";

/** As many characters on either side as can decide whether words are whole. */
const REACH = 4;

/** Where a version of a suggestion has its words in the editor. */
export interface SuggestionSpan extends Span, Pick<Suggestion, "id" | "version"> {
  /** False while letters typed against them make them part of a longer word. */
  isWhole: boolean;
}

export const isSameVersion = (a: Pick<Suggestion, "id" | "version">, b: typeof a): boolean =>
  a.id === b.id && a.version === b.version;

/** Takes only words that stand exactly as storage last saw them. Finding any others is storage's job. */
export function findSpans(doc: Node, suggestions: Suggestion[]): SuggestionSpan[] {
  const blocks = findBlocks(doc, new Set(suggestions.map(({ anchor }) => anchor.blockId)));
  return suggestions.flatMap(({ id, version, anchor, loss }) => {
    const block = blocks.get(anchor.blockId);
    const place = block && !loss && findIntact(anchor, passagesIn(block));
    if (!place) return [];
    const span = { from: place.passage.start + place.from, to: place.passage.start + place.to };
    return [{ id, version, ...span, isWhole: isWhole(doc, span) }];
  });
}

function isWhole(doc: Node, { from, to }: Span): boolean {
  const { parent, parentOffset } = doc.resolve(from);
  const start = Math.max(0, parentOffset - REACH);
  const end = Math.min(parent.content.size, parentOffset + to - from + REACH);
  const text = parent.textBetween(start, end, undefined, leafText);
  return standsAlone(text, parentOffset - start, parentOffset - start + to - from);
}

/** Moves each span with the text around it, and drops one whose own words are touched. */
export function mapSpans(spans: SuggestionSpan[], tr: Transaction): SuggestionSpan[] {
  const neighbours = new Set<string>();
  const mapped = tr.mapping.maps.reduce((left, map) => {
    let untouched = left;
    map.forEach((start, end) => {
      untouched = untouched.filter(({ from, to }) => end <= from || start >= to);
      for (const { id, from, to } of untouched)
        if (end >= from - REACH && start <= to + REACH) neighbours.add(id);
    });
    return untouched.map((span) => ({ ...span, from: map.map(span.from, 1), to: map.map(span.to, -1) }));
  }, spans);
  return mapped.map((span) => (neighbours.has(span.id) ? { ...span, isWhole: isWhole(tr.doc, span) } : span));
}

export function anchorOf(doc: Node, { from }: Span, quote: string): Anchor | undefined {
  const $from = doc.resolve(from);
  const passages = passagesIn({ node: $from.node(2), at: $from.before(2) });
  return occurrencesOf(quote, passages).find((each) => each.passage.start + each.from === from)?.anchor;
}

/** Where an insert goes: after its words' block or, once they are gone, after that block or at the end. */
export function insertionPoint(doc: Node, { anchor }: Suggestion, span: Span | undefined): number {
  if (span) return doc.resolve(span.to).after(2);
  const block = findBlocks(doc, new Set([anchor.blockId])).get(anchor.blockId);
  return block ? block.at + block.node.nodeSize : doc.content.size - 1;
}
