import { INLINE_OBJECT } from "../../manuscript/document/passage.ts";
import { rewriteNote } from "../../manuscript/find/note-edits.ts";
import { noteText } from "../../manuscript/find/note-text.ts";
import { findExact } from "../../manuscript/text/fold.ts";
import { applyEdits, wordEdits, type WordEdit } from "../../suggestion/wording.ts";
import { withoutLineMarkup } from "../markup.ts";

/** Comparing takes time by the square of the difference, so a note that has more is left to the writer. */
const MAX_DIFFERENT_TOKENS = 2_000;

/** `edit` is to the note as the checks read it, which differs from `noteText` at maths and tags. */
function applyToMarkdown(markdown: string, edit: WordEdit): string {
  const seen = noteText(markdown);
  const shift = wordEdits(withoutLineMarkup(markdown), seen, MAX_DIFFERENT_TOKENS)
    .filter(({ to }) => to <= edit.from)
    .reduce((total, { from, to, text }) => total + text.length - (to - from), 0);
  let { from, to, text } = { ...edit, from: edit.from + shift, to: edit.to + shift };
  // New words take their formatting from a character, so an insertion rewrites the one beside it.
  if (from === to)
    text = from > 0 && seen[from - 1] !== INLINE_OBJECT ? seen[--from] + text : text + seen[to++];
  return to <= seen.length ? rewriteNote(markdown, [{ from, to }], text) : markdown;
}

/**
 * A footnote's Markdown with the quoted words replaced, and its emphasis and links kept. Undefined if the
 * words are not in it, or if the result would not read as it should.
 */
export function editFootnote(markdown: string, quote: string, replacement: string): string | undefined {
  const plain = withoutLineMarkup(markdown);
  const [span] = findExact(plain, quote);
  if (!span) return undefined;
  const edited = wordEdits(quote, replacement).reduceRight(
    (note, { from, to, text }) => applyToMarkdown(note, { from: span.from + from, to: span.from + to, text }),
    markdown,
  );
  return withoutLineMarkup(edited) === applyEdits(plain, [{ ...span, text: replacement }])
    ? edited
    : undefined;
}
