import { z } from "zod";
import { Id } from "../../identity.ts";
import { Block } from "../document/block.ts";
import { editFields, type Field } from "./fields.ts";
import { noteEdits, rewriteNote } from "./note-edits.ts";
import { noteText } from "./note-text.ts";
import type { Matcher } from "./query.ts";
import { sliceRuns, stylesOf, textRun, type RunEdit } from "./runs.ts";
import { hitsIn, type SearchText } from "./search-text.ts";

/** What a Replace all did to one document: enough to undo it. */
export const ReplacedDocument = z.object({
  documentId: Id,
  count: z.int(),
  /** The top-level blocks that it changed, as they were. */
  originals: z.array(Block),
  /** The other blocks in which the new words stood already. */
  bystanderIds: z.array(Id),
});
export type ReplacedDocument = z.infer<typeof ReplacedDocument>;

/** Undefined if nothing in the document matches. */
export function planReplace(
  document: { id: string; passages: SearchText[]; blockOf: (blockId: string) => Block },
  matcher: Matcher,
  replacement: string,
): ReplacedDocument | undefined {
  const [matching, bystanders] = [new Set<string>(), new Set<string>()];
  let count = 0;
  for (const passage of document.passages) {
    const hits = hitsIn(passage, matcher).length;
    count += hits;
    if (hits > 0) matching.add(passage.blockId);
    const texts = [passage.text, ...passage.notes.map(({ markdown }) => noteText(markdown))];
    if (texts.some((text) => text.includes(replacement))) bystanders.add(passage.blockId);
  }
  if (count === 0) return undefined;
  const originals = Array.from(matching, document.blockOf);
  return { documentId: document.id, count, originals, bystanderIds: [...bystanders.difference(matching)] };
}

export const replaceInNote = (markdown: string, matcher: Matcher, replacement: string): string =>
  rewriteNote(markdown, matcher(noteText(markdown)), replacement);

/** New words take the formatting of the first character that they replace. */
export function replacementsIn(
  { isNote, runs, text }: Field,
  matcher: Matcher,
  replacement: string,
): RunEdit[] {
  if (isNote) {
    const edits = noteEdits(text, matcher(noteText(text)), replacement);
    return edits.map((edit) => ({ from: edit.from, to: edit.to, runs: [textRun(edit.text)] }));
  }
  return matcher(text).map(({ from, to }) => {
    const first = sliceRuns(runs, from, to)[0]!;
    return { from, to, runs: [textRun(replacement, stylesOf(first), first.href)] };
  });
}

export const replaceInBlock = (block: Block, matcher: Matcher, replacement: string): Block =>
  editFields(block, (field) => replacementsIn(field, matcher, replacement));
