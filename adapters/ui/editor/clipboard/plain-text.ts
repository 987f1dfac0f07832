import { blockToNode } from "@blocknote/core";
import { closeHistory } from "prosemirror-history";
import type { Schema } from "prosemirror-model";
import type { EditorView } from "prosemirror-view";
import { paragraphsOfLines } from "../../../../domain/manuscript/text/plain-paragraphs.ts";
import { linkWords } from "../inline/links.ts";
import { clipOfBlocks, type Clip } from "./clip.ts";
import { placeClip } from "./place-clip.ts";

const ADDRESS = /^(?:https?:\/\/|mailto:)\S+$/;

export const clipOfText = (text: string, schema: Schema): Clip =>
  clipOfBlocks(paragraphsOfLines(text).map((content) => blockToNode({ type: "paragraph", content }, schema)));

/** Every character stays. A line takes the formatting at the caret, as typing does. */
export function pasteLiterally(view: EditorView, text: string): void {
  const { tr, selection, schema } = view.state;
  const { $from, $to } = selection;
  const isInCode = $from.sameParent($to) && $from.parent.type.spec.code;
  if (!text) return;
  if (!isInCode && (text.includes("\n") || !$from.parent.isTextblock))
    return placeClip(view, clipOfText(text, schema));
  view.dispatch(closeHistory(tr).insertText(text).scrollIntoView());
  view.dispatch(closeHistory(view.state.tr));
}

/** An address that is pasted over words links them, and one that is pasted by itself is a link. */
export function pastesAsLink(view: EditorView, text: string): boolean {
  const { tr, selection } = view.state;
  const href = text.trim();
  if (!ADDRESS.test(href) || !selection.$from.parent.isTextblock) return false;
  const isOverWords =
    !selection.empty && !ADDRESS.test(tr.doc.textBetween(selection.from, selection.to).trim());
  if (!isOverWords) tr.insertText(href);
  linkWords(tr, isOverWords ? selection : { from: tr.selection.to - href.length, to: tr.selection.to }, href);
  view.dispatch(closeHistory(tr).scrollIntoView());
  return true;
}
