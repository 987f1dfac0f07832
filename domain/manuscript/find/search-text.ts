import type { Block } from "../document/block.ts";
import { noteOf, type Inline } from "../document/inline.ts";
import { inlineText, ownRuns, type Passage } from "../document/passage.ts";
import type { Span } from "../text/fold.ts";
import { noteText } from "./note-text.ts";
import type { Match, Matcher } from "./query.ts";

const CHARACTERS_BEFORE = 24;
const CHARACTERS_AFTER = 70;

export interface Note {
  /** Where its mark stands in the passage. */
  offset: number;
  markdown: string;
}

/** A passage, with its footnotes. */
export interface SearchText extends Passage {
  notes: Note[];
}

/** A footnote is one match, at its mark, however often the words occur in it. */
export interface Hit extends Span {
  note?: string | undefined;
}

export function notesIn(content: Inline[]): Note[] {
  const notes: Note[] = [];
  let offset = 0;
  for (const inline of content) {
    const markdown = noteOf(inline);
    if (markdown !== undefined) notes.push({ offset, markdown });
    offset += inlineText([inline]).length;
  }
  return notes;
}

export function searchTextsOf(block: Block, blockId = block.id): SearchText[] {
  const texts = ownRuns(block).map((run) => ({ blockId, text: inlineText(run), notes: notesIn(run) }));
  for (const child of block.children) texts.push(...searchTextsOf(child, blockId));
  return texts;
}

export function hitsIn({ text, notes }: SearchText, matcher: Matcher): Hit[] {
  if (notes.length === 0) return matcher(text);
  const inNotes = notes
    .filter(({ markdown }) => matcher(noteText(markdown)).length > 0)
    .map(({ offset, markdown }) => ({ from: offset, to: offset + 1, note: markdown }));
  return [...matcher(text), ...inNotes].toSorted((a, b) => a.from - b.from);
}

function excerptOf(text: string, { from, to }: Span) {
  const cut = (start: number, end: number) =>
    text.slice(Math.max(0, start), end).replace(/\p{Surrogate}|\uFFFC/gu, "");
  return {
    before: (from > CHARACTERS_BEFORE ? "…" : "") + cut(from - CHARACTERS_BEFORE, from),
    text: text.slice(from, to),
    after: cut(to, to + CHARACTERS_AFTER),
  };
}

/** The first matches in a document's passages. It looks no further than it must. */
export function listMatches(
  documentId: string,
  passages: SearchText[],
  matcher: Matcher,
  limit: number,
): Match[] {
  const matches: Match[] = [];
  for (const passage of passages) {
    for (const hit of hitsIn(passage, matcher)) {
      if (matches.length >= limit) return matches;
      const last = matches.at(-1);
      matches.push({
        documentId,
        blockId: passage.blockId,
        ordinal: last?.blockId === passage.blockId ? last.ordinal + 1 : 0,
        ...(hit.note
          ? excerptOf(noteText(hit.note), matcher(noteText(hit.note))[0]!)
          : excerptOf(passage.text, hit)),
      });
    }
  }
  return matches;
}
