import type { Node } from "prosemirror-model";
import { Selection, type EditorState } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import type { OpenDocument } from "../../../application/window/manuscript/open-document.ts";
import type { Inbox } from "../../../application/window/suggestion/inbox.ts";
import type { Span } from "../../../domain/manuscript/text/fold.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { layerOf, showLayer, spansOf, type AnchorLayer } from "../editor/anchors/anchor-plugin.ts";
import type { AnchoredThing } from "../editor/anchors/anchor-spans.ts";
import { findBlocks } from "../editor/top-level.ts";
import { editPreview, highlight, insertPreview } from "./suggestion-decorations.ts";

const LAYER = "suggestions";

/** Where an insert goes: after its words' last block or, once they are gone, after that block or at the end. */
export function insertionPoint(doc: Node, { anchor }: AnchoredThing, parts: Span[]): number {
  if (parts.length > 0) return doc.resolve(parts.at(-1)!.to).after(2);
  const { blockId } = anchor.rest?.at(-1) ?? anchor;
  const block = findBlocks(doc, new Set([blockId])).get(blockId);
  return block ? block.at + block.node.nodeSize : doc.content.size - 1;
}

/** Where its words begin or, for a reworded insert that has lost them, the text before its preview ends. */
export function positionOf(state: EditorState, suggestionId: string): number | undefined {
  const suggestion = layerOf(state, LAYER)?.things?.get(suggestionId);
  const [span] = spansOf(state, suggestionId);
  if (span || !suggestion?.loss) return span?.from;
  return Selection.near(state.doc.resolve(insertionPoint(state.doc, suggestion, [])), -1).head;
}

export const selectedSpan = (state: EditorState): Span | undefined =>
  spansOf(state, layerOf(state, LAYER)?.selectedId ?? "")[0];

export function showSuggestions(view: EditorView, inbox: Inbox, open: OpenDocument): void {
  function preview(suggestion: Suggestion, parts: Span[], doc: Node) {
    if (suggestion.kind !== "insert") return parts.flatMap((span) => editPreview(suggestion, span));
    if (parts.length === 0 && !inbox.isReworded(suggestion)) return [];
    const wording = {
      get: () => inbox.wordingOf(suggestion),
      set: (typed: string) => open.reword(suggestion, typed),
    };
    return [insertPreview(suggestion, insertionPoint(doc, suggestion, parts) - 1, wording)];
  }

  const selectedId = inbox.selectedId.get();
  const suggestions = inbox.open.get().filter(({ documentId }) => documentId === open.document.id);
  const layer: AnchorLayer<Suggestion> = {
    things: new Map(suggestions.map((each) => [each.id, each])),
    selectedId,
    decorate: (suggestion, parts, doc) => [
      ...parts.map((span) => highlight(span, suggestion.id === selectedId)),
      ...(suggestion.id === selectedId ? preview(suggestion, parts, doc) : []),
    ],
    onClick: (id) => inbox.selectedId.set(id),
  };
  showLayer(view, LAYER, layer);
}
