import { withoutObjects } from "../../evidence/claim.ts";
import type { Block } from "../../manuscript/document/block.ts";
import { inlineText, type Passage } from "../../manuscript/document/passage.ts";
import type { Span } from "../../manuscript/text/fold.ts";
import { sentenceSpans } from "../../manuscript/text/sentences.ts";
import { clipToTokens } from "../../manuscript/text/tokens.ts";
import { markerOf } from "../reading/page.ts";

/** Text with no full stop in it is cut, so that any page has room for a sentence and its evidence. */
const MAX_SENTENCE_TOKENS = 300;
/** On each side of a change. */
const NEIGHBOURS = 2;

/** A sentence of the draft. Its span is in its passage. */
export interface Sentence extends Span {
  passage: Passage;
  /** Without footnotes and other objects. */
  text: string;
  /** What stands before it on a page: a space, or a new line with the marker of a heading, an item or a cell. */
  lead: string;
  /** In a paragraph that was reviewed before, only what has changed is to be judged. */
  standing: "new" | "changed" | "reviewed";
}

function* runsOf(block: Block, indent = ""): Generator<{ text: string; lead: string }> {
  const { content = [] } = block;
  if (Array.isArray(content)) yield { text: inlineText(content), lead: `\n${indent}${markerOf(block)}` };
  else
    for (const { cells } of content.rows)
      yield* cells.map((cell, column) => ({ text: inlineText(cell.content), lead: column ? " | " : "\n" }));
  for (const child of block.children) yield* runsOf(child, `${indent}  `);
}

function* spansOf(text: string): Generator<Span> {
  for (let { from, to } of sentenceSpans(text))
    while (from < to) {
      const piece = clipToTokens(text.slice(from, to), MAX_SENTENCE_TOKENS);
      yield { from: from + piece.length - piece.trimStart().length, to: from + piece.trimEnd().length };
      from += piece.length;
    }
}

function sentencesIn(block: Block): Sentence[] {
  // An empty cell still holds its column.
  let lead = "";
  return [...runsOf(block)].flatMap((run) => {
    const passage = { blockId: block.id, text: run.text };
    lead = run.lead.startsWith("\n") || lead === " " ? run.lead : lead + run.lead;
    return [...spansOf(run.text)].flatMap((span): Sentence[] => {
      const text = withoutObjects(run.text.slice(span.from, span.to)).trim();
      if (!text) return [];
      const sentence: Sentence = { ...span, passage, text, lead, standing: "new" };
      lead = " ";
      return [sentence];
    });
  });
}

/** All of a block that is new. Of one that was reviewed in an earlier form, the changes and their neighbours. */
export function sentencesToShow(block: Block, asReviewed: Block | undefined): Sentence[] {
  const sentences = sentencesIn(block);
  if (!asReviewed) return sentences;
  const before = sentencesIn(asReviewed).map(({ text }) => text);
  const known = new Set(before);
  const changed = new Set(sentences.flatMap(({ text }, index) => (known.has(text) ? [] : index)));
  // Where sentences were only cut or moved, the join is what is new.
  if (changed.size === 0) changed.add(sentences.findIndex(({ text }, index) => text !== before[index]));
  changed.delete(-1);
  const isShown = (index: number) =>
    Array.from({ length: 2 * NEIGHBOURS + 1 }, (_, step) => index - NEIGHBOURS + step).some((near) =>
      changed.has(near),
    );
  return sentences.flatMap((sentence, index): Sentence[] => {
    if (!isShown(index)) return [];
    const lead = index > 0 && !isShown(index - 1) ? "\n… " : sentence.lead;
    return [{ ...sentence, lead, standing: changed.has(index) ? "changed" : "reviewed" }];
  });
}
