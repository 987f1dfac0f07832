import { z } from "zod";
import { withoutMarkup } from "../../evidence/markup.ts";

const MAX_NOTE_CHARACTERS = 600;
const MAX_MARK_CHARACTERS = 4;

export const NOTE_MARK = /\[\^([^\]\s]{1,100})\]/g;
const NOTE = /^\[\^([^\]\s]{1,100})\]:(.*(?:\n(?!\[\^|<!--).+)*)/gm;

export const Note = z.object({
  label: z.string(),
  /** What to show for it: a printed number or sign, or else its place among the notes. */
  mark: z.string(),
  /** Its opening words, unless several notes share the label. */
  words: z.string().optional(),
});
export type Note = z.infer<typeof Note>;

const wordsOf = (note: string) =>
  withoutMarkup(note.slice(0, MAX_NOTE_CHARACTERS)).replace(/\s+/g, " ").trim().toWellFormed();

export function notesIn(markdown: string): Note[] {
  return Array.from(
    Map.groupBy(markdown.matchAll(NOTE), ([, label]) => label!),
    ([label, [note, other]], index) => ({
      label,
      mark: label.length <= MAX_MARK_CHARACTERS ? label : String(index + 1),
      words: other ? undefined : wordsOf(note![2]!),
    }),
  );
}
