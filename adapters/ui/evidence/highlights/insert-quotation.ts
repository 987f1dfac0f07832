import { closeHistory } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { Selection, TextSelection, type Transaction } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import {
  awaitedMark,
  isSetOff,
  runIn,
  type Quotation,
} from "../../../../domain/evidence/highlights/quoting.ts";
import { insertClip } from "../../editor/clipboard/insert-clip.ts";
import { newBlock, textIn } from "../../editor/top-level.ts";

/** The rest of a word that the caret is in, and the footnotes that follow it. */
const REST_OF_WORD = /(?:(?<=[\p{Lu}\p{Ll}\p{N}])[\p{Lu}\p{Ll}\p{N}\p{M}]+)?(?:(?<=\S)\uFFFC+)?/uy;

const footnoteOf = ({ doc }: Transaction, markdown: string): Node =>
  doc.type.schema.node("footnote", { markdown });

function insertInLine(tr: Transaction, { paragraphs, footnote }: Quotation, marks: string | undefined): void {
  const { $to } = tr.selection;
  const { schema } = tr.doc.type;
  const line = textIn($to.parent);
  REST_OF_WORD.lastIndex = $to.parentOffset;
  const offset = $to.parentOffset + REST_OF_WORD.exec(line)![0].length;
  const { text, footnoteAfter, space } = runIn(
    paragraphs.join(" "),
    line.slice(0, offset),
    line.slice(offset),
    marks,
  );
  const at = $to.start() + offset;
  const end = at + text.length + footnoteAfter;
  tr.insert(at, schema.text(text));
  tr.insert(end, [footnoteOf(tr, footnote), ...(space ? [schema.text(space)] : [])]);
  tr.setSelection(TextSelection.create(tr.doc, end + 1));
}

/** With a paragraph after it, for the writer to go on in. */
function insertSetOff(tr: Transaction, { paragraphs, footnote }: Quotation): void {
  const { schema } = tr.doc.type;
  const quotes = paragraphs.map((words, index) => {
    const note = index === paragraphs.length - 1 ? [footnoteOf(tr, footnote)] : [];
    return newBlock(schema.node("quote", null, [schema.text(words), ...note]));
  });
  insertClip(tr, {
    blocks: [...quotes, newBlock(schema.node("paragraph"))],
    joinsBefore: false,
    joinsAfter: true,
  });
}

/** Puts the caret in text that can hold a quotation: after the selection, or else in a new paragraph below. */
function findRoom(tr: Transaction, avoidsHeadings: boolean): void {
  const { $to } = tr.selection;
  const { type } = $to.parent;
  if (type.isTextblock && !type.spec.code && !(avoidsHeadings && type.name === "heading"))
    return void tr.setSelection(TextSelection.create(tr.doc, $to.pos));
  const { $from } = Selection.near($to, -1);
  const at = $from.depth >= 2 ? $from.after(2) : tr.doc.content.size - 1;
  tr.insert(at, newBlock(type.schema.node("paragraph")));
  tr.setSelection(TextSelection.create(tr.doc, at + 2));
}

/**
 * Adds a source's words and their footnote as one undo step. `marks` has the opening mark and the closing one.
 * A paste replaces the selection, and goes into a heading too, since the writer has chosen that spot for it.
 */
export function insertQuotation(
  view: Pick<EditorView, "state" | "dispatch">,
  quotation: Quotation,
  marks: string,
  isPaste = false,
): void {
  const tr = closeHistory(view.state.tr);
  findRoom(isPaste ? tr.deleteSelection() : tr, !isPaste);
  const { parent, parentOffset } = tr.selection.$to;
  const isInQuote = parent.type.name === "quote";
  const staysInLine =
    parent.type.isInGroup("tableContent") ||
    (quotation.paragraphs.length === 1 && (isInQuote || awaitedMark(textIn(parent, 0, parentOffset))));
  if (isSetOff(quotation.paragraphs) && !staysInLine) insertSetOff(tr, quotation);
  else insertInLine(tr, quotation, isInQuote ? undefined : marks);
  view.dispatch(tr.scrollIntoView());
  view.dispatch(closeHistory(view.state.tr));
}
