import { createExtension } from "@blocknote/core";
import { closeHistory } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { AllSelection, Selection, TextSelection, type Transaction } from "prosemirror-state";
import { typedFence } from "../../../../domain/manuscript/text/typed-markup.ts";
import { isProse, newBlock, textIn } from "../top-level.ts";
import { deleteForward } from "./delete-forward.ts";

/** A selection of text would leave out a scene break, an unknown block or part of a table at either end. */
export function selectAll(tr: Transaction): boolean {
  const [{ $from }, { $to }] = [Selection.atStart(tr.doc), Selection.atEnd(tr.doc)];
  const isText = [$from, $to].every(
    ({ parent }) => parent.type.isInGroup("blockContent") && parent.isTextblock,
  );
  tr.setSelection(isText ? new TextSelection($from, $to) : new AllSelection(tr.doc));
  return true;
}

/** Only in a table's last cell. Each new cell is aligned as its column is. */
export function addTableRow(tr: Transaction): boolean {
  const { $to } = tr.selection;
  if (!$to.parent.type.isInGroup("tableContent") || $to.after(-1) + 1 !== $to.end(-3)) return false;
  const { tableCell } = tr.doc.type.schema.nodes;
  const row = $to.node(-2);
  const cells = row.children.map(({ attrs }) => tableCell!.createAndFill({ ...attrs, rowspan: 1 })!);
  closeHistory(tr).insert($to.end(-3), row.type.create(null, cells));
  tr.setSelection(Selection.near(tr.doc.resolve($to.end(-3)))).scrollIntoView();
  return true;
}

const isPlainText = ({ children }: Node): boolean =>
  children.every(({ isText, marks }) => isText && marks.length === 0);

/** Code would flatten a paragraph with notes, line breaks or formatting, so that one gets a code block below it. */
export function addCodeBelow(tr: Transaction): boolean {
  const { $head } = tr.selection;
  if (!$head.parent.type.isInGroup("blockContent") || isPlainText($head.parent)) return false;
  tr.insert($head.after(-1), newBlock(tr.doc.type.schema.node("codeBlock")));
  tr.setSelection(Selection.near(tr.doc.resolve($head.after(-1)))).scrollIntoView();
  return true;
}

/** Enter ends a fence as a space does. It ends no other mark, so "#" or "1." can stand on a line. */
export function openFence(tr: Transaction): boolean {
  const { $head, empty } = tr.selection;
  const { parent } = $head;
  if (!empty || !isProse(parent) || $head.pos < $head.end()) return false;
  const fence = typedFence(`${textIn(parent)}\n`);
  if (!fence) return false;
  closeHistory(tr).delete($head.start(), $head.pos);
  tr.setNodeMarkup($head.before(), tr.doc.type.schema.nodes.codeBlock, fence);
  return true;
}

/** BlockNote's Enter has no block to split when all of them are selected. */
function clearAll(tr: Transaction): boolean {
  if (!(tr.selection instanceof AllSelection)) return false;
  tr.deleteSelection();
  return true;
}

export const editingKeys = createExtension({
  key: "scribe-keys",
  runsBefore: ["code-block-keyboard-shortcuts"],
  keyboardShortcuts: {
    "Mod-a": ({ editor }) => editor.transact(selectAll),
    "Mod-Alt-c": ({ editor }) => editor.transact(addCodeBelow),
    Tab: ({ editor }) => editor.transact(addTableRow),
    Enter: ({ editor }) => editor.transact((tr) => clearAll(tr) || openFence(tr)),
    "Shift-Enter": ({ editor }) => editor.transact(clearAll),
    Delete: ({ editor }) => editor.transact(deleteForward),
  },
});
