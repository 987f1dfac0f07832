import { closeHistory, undoDepth, undoNoScroll } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import type { Transaction } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { editFootnote } from "../../../domain/evidence/checks/footnote-edit.ts";
import type { Span } from "../../../domain/manuscript/text/fold.ts";
import type { Decision, Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { spansOf } from "../editor/anchors/anchor-plugin.ts";
import { anchorAt, findSpans } from "../editor/anchors/anchor-spans.ts";
import { applyEdit } from "../editor/apply-edit.ts";
import { noteIn } from "../editor/top-level.ts";
import { DecisionStep } from "./decision-step.ts";
import { insertionPoint } from "./suggestion-layer.ts";

/** Closed on both sides, so that neither earlier nor later typing shares the decision's undo step. */
function dispatchDecision(view: EditorView, tr: Transaction, decision: Decision): void {
  tr.step(new DecisionStep(decision, { type: "reopen", suggestionId: decision.suggestionId }));
  view.dispatch(closeHistory(tr));
  view.dispatch(closeHistory(view.state.tr));
  view.focus();
}

function applyFootnoteEdit(tr: Transaction, { to }: Span, quote: string, replacement: string): void {
  const mark = tr.doc.nodeAt(to - 1);
  const note = noteIn(mark);
  const markdown = note === undefined ? undefined : editFootnote(note, quote, replacement);
  if (markdown !== undefined) tr.setNodeMarkup(to - 1, null, { ...mark!.attrs, markdown });
}

/** False, with nothing decided, if an edit or an insert would leave the text as it is. */
export function acceptSuggestion(
  view: EditorView,
  suggestion: Suggestion,
  wording: string,
  toNodes: (markdown: string) => Node[],
): boolean {
  const { id: suggestionId, version, kind, anchor, replacement, footnoteQuote } = suggestion;
  const { tr } = view.state;
  const parts = spansOf(view.state, suggestionId);
  const [span] = parts;
  if (kind === "insert" && (span || wording !== replacement))
    tr.insert(insertionPoint(tr.doc, suggestion, parts), toNodes(wording));
  if (kind === "edit" && span) {
    if (footnoteQuote === undefined) applyEdit(tr, span.from, anchor.quote, wording);
    else applyFootnoteEdit(tr, span, footnoteQuote, wording);
  }
  if (kind !== "note" && !tr.docChanged) return false;
  dispatchDecision(view, tr, { type: "accept", suggestionId, version, wording });
  return true;
}

/** Gives a function that takes the dismissal back and nothing else. It is false if the words have changed since. */
export function dismissSuggestion(
  view: EditorView,
  suggestion: Suggestion,
  reason: string | undefined,
  report: (decision: Decision) => void,
): () => boolean {
  const suggestionId = suggestion.id;
  dispatchDecision(view, view.state.tr, { type: "dismiss", suggestionId, reason });
  const dismissed = view.state;
  return () => {
    const { state } = view;
    view.focus();
    if (state.doc === dismissed.doc && undoDepth(state) === undoDepth(dismissed))
      return undoNoScroll(state, (tr) => view.dispatch(tr));
    const known = spansOf(state, suggestionId);
    const parts = known.length > 0 ? known : (findSpans(state.doc, [suggestion])[0]?.parts ?? []);
    if (parts.length === 0 && suggestion.rewording === undefined) return false;
    report({ type: "reopen", suggestionId, anchor: anchorAt(state.doc, parts) });
    return true;
  };
}
