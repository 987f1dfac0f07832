import { closeHistory } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { TextSelection, type EditorState } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { withoutObjects } from "../../../domain/evidence/claim.ts";
import { sentencesAround } from "../../../domain/manuscript/text/sentences.ts";
import { insertFootnote } from "../editor/inline/object-editing.ts";
import { noteIn, textIn } from "../editor/top-level.ts";

/** The sentence that the selection ends in, and the position after it. */
function sentenceAtCaret({ selection: { $to, empty } }: EditorState): { text: string; end: number } {
  const { parent, parentOffset } = $to;
  const text = parent.isTextblock ? textIn(parent) : "";
  const at = Math.max(0, parentOffset - (empty ? 0 : 1));
  const { from, to } = sentencesAround(text, { from: at, to: at });
  return { text: text.slice(from, to), end: $to.start() + to };
}

export const caretSentence = (state: EditorState): string =>
  withoutObjects(sentenceAtCaret(state).text).trim();

function endsWithNote(doc: Node, end: number, markdown: string): boolean {
  const last = noteIn(doc.resolve(end).nodeBefore);
  return last !== undefined && (last === markdown || endsWithNote(doc, end - 1, markdown));
}

/** A note belongs after its sentence, wherever in it the caret is. One that is there already is not added again. */
export function footnoteSentence(view: EditorView, markdown: string): boolean {
  const { text, end } = sentenceAtCaret(view.state);
  if (!withoutObjects(text)) return false;
  if (endsWithNote(view.state.doc, end, markdown)) {
    view.focus();
    return true;
  }
  view.dispatch(view.state.tr.setSelection(TextSelection.create(view.state.doc, end)));
  const isAdded = insertFootnote(view, markdown);
  view.dispatch(closeHistory(view.state.tr));
  return isAdded;
}
