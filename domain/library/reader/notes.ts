import { withoutMarkup } from "../../evidence/markup.ts";

const MAX_NOTE_CHARACTERS = 600;

export const NOTE_MARK = /\[\^([^\]\s]{1,100})\](?!:)/g;
const NOTE = /^\[\^([^\]\s]{1,100})\]:(.*(?:\n(?!\[\^|<!--).+)*)/gm;

/** The opening words of a source's notes, by label. A label that several notes share says nothing, and is left out. */
export function notesIn(markdown: string): Map<string, string> {
  const byLabel = Map.groupBy(markdown.matchAll(NOTE), ([, label]) => label!);
  const wordsOf = (note: string) =>
    withoutMarkup(note.slice(0, MAX_NOTE_CHARACTERS)).replace(/\s+/g, " ").trim().toWellFormed();
  return new Map(
    [...byLabel].flatMap(([label, [note, other]]) => (other ? [] : [[label, wordsOf(note![2]!)]])),
  );
}
