import { getMarkRange } from "@tiptap/core";
import { isHistoryTransaction } from "prosemirror-history";
import { Plugin, type Transaction } from "prosemirror-state";
import { ReplaceStep } from "prosemirror-transform";
import type { Editor } from "../schema.ts";

/** Links the words alone: a footnote among them is stored outside any link. */
export function linkWords(tr: Transaction, { from, to }: { from: number; to: number }, href: string): void {
  const link = tr.doc.type.schema.mark("link", { href });
  tr.doc.nodesBetween(from, to, (node, at) => {
    if (node.isText) tr.addMark(Math.max(from, at), Math.min(to, at + node.nodeSize), link);
  });
}

/** Links the selection, or changes the link at `at`. Words are replaced only where the writer gave others. */
export function editLink(tr: Transaction, href: string, text: string, at: number): void {
  const { doc, selection } = tr;
  const isOfSelection = at === selection.from && text === doc.textBetween(at, selection.to, "\n");
  const link = isOfSelection ? undefined : getMarkRange(doc.resolve(at), doc.type.schema.marks.link!);
  if (!link || !text || text === doc.textBetween(link.from, link.to))
    return linkWords(tr, link ?? selection, href);
  tr.insertText(text, link.from, link.to);
  linkWords(tr, { from: link.from, to: link.from + text.length }, href);
}

/** BlockNote measures a link by its letters, and retypes a selection that crosses a paragraph or another link. */
export function replaceLinkEditing(editor: Editor): void {
  editor.editLink = (href, text, at) => {
    editor.transact((tr) => editLink(tr, href, text, at ?? tr.selection.from));
    editor.focus();
  };
}

/** The most that one key adds: the end of a block and the start of another. */
const KEY_SIZE = 4;

/** BlockNote would also link a bare address in any paragraph that is moved, formatted or brought back by undo. */
export const autolinkOnlyTyping = (): Plugin =>
  new Plugin({
    filterTransaction(tr) {
      const isTyping = tr.steps.some(
        (step) => step instanceof ReplaceStep && step.slice.size > 0 && step.slice.size <= KEY_SIZE,
      );
      const isFollowUp = tr.getMeta("appendedTransaction") !== undefined;
      if (!isFollowUp && (!isTyping || isHistoryTransaction(tr))) tr.setMeta("preventAutolink", true);
      return true;
    },
  });
