import { isHistoryTransaction } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { Plugin, PluginKey, Selection, type EditorState } from "prosemirror-state";
import { DecorationSet, type EditorView } from "prosemirror-view";
import type { OpenDocument } from "../../../application/window/manuscript/open-document.ts";
import type { Inbox } from "../../../application/window/suggestion/inbox.ts";
import type { Span } from "../../../domain/manuscript/text/fold.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { editPreview, highlight, insertPreview } from "./suggestion-decorations.ts";
import {
  findSpans,
  insertionPoint,
  isSameVersion,
  mapSpans,
  type SuggestionSpan,
} from "./suggestion-spans.ts";

/** The words of so many cards that have left are still followed, since they may be back in a moment. */
const MAX_DEPARTED = 30;

interface Shown {
  suggestions: Suggestion[];
  selectedId: string | undefined;
}

interface State extends Shown {
  spans: SuggestionSpan[];
  decorations: DecorationSet;
}

const key = new PluginKey<State>("suggestions");

const wholeSpan = (spans: SuggestionSpan[], suggestionId: string): Span | undefined =>
  spans.find(({ id, isWhole }) => id === suggestionId && isWhole);

/** Undefined while its words are changed. */
export const spanOf = (state: EditorState, suggestionId: string): Span | undefined =>
  wholeSpan(key.getState(state)?.spans ?? [], suggestionId);

/** Where its words begin or, for a reworded insert that has lost them, the text before its preview ends. */
export function positionOf(state: EditorState, suggestionId: string): number | undefined {
  const lost = key.getState(state)?.suggestions.find(({ id, loss }) => id === suggestionId && loss);
  const span = spanOf(state, suggestionId);
  if (span || !lost) return span?.from;
  return Selection.near(state.doc.resolve(insertionPoint(state.doc, lost, undefined)), -1).head;
}

export function selectedSpan(state: EditorState): Span | undefined {
  const selectedId = key.getState(state)?.selectedId;
  return selectedId ? spanOf(state, selectedId) : undefined;
}

export function showSuggestions(view: EditorView, shown: Shown): void {
  const { suggestions, spans, selectedId } = key.getState(view.state)!;
  const isCurrent =
    selectedId === shown.selectedId &&
    suggestions.length === shown.suggestions.length &&
    shown.suggestions.every(
      (each) =>
        suggestions.some((other) => isSameVersion(other, each) && other.loss === each.loss) &&
        spans.some((span) => isSameVersion(span, each)),
    );
  if (!isCurrent) view.dispatch(view.state.tr.setMeta(key, shown));
}

/** Keeps the spans that are known, since they have followed typing that storage has yet to see. */
function spansFor(doc: Node, suggestions: Suggestion[], known: SuggestionSpan[]): SuggestionSpan[] {
  const departed = known.filter((span) => !suggestions.some(({ id }) => id === span.id));
  const kept = known.filter((span) => suggestions.some((each) => isSameVersion(span, each)));
  const missing = suggestions.filter((each) => !kept.some((span) => isSameVersion(span, each)));
  return [...departed.slice(-MAX_DEPARTED), ...kept, ...findSpans(doc, missing)];
}

export function suggestionPlugin(inbox: Inbox, open: OpenDocument): Plugin<State> {
  function preview(doc: Node, suggestion: Suggestion, span: Span | undefined) {
    if (suggestion.kind !== "insert") return span ? editPreview(suggestion, span) : [];
    if (!span && !inbox.isReworded(suggestion)) return [];
    const wording = {
      get: () => inbox.wordingOf(suggestion),
      set: (typed: string) => open.reword(suggestion, typed),
    };
    return [insertPreview(suggestion, insertionPoint(doc, suggestion, span) - 1, wording)];
  }

  function draw(doc: Node, shown: Shown, spans: SuggestionSpan[]): State {
    const decorations = shown.suggestions.flatMap((suggestion) => {
      const [span, isSelected] = [wholeSpan(spans, suggestion.id), suggestion.id === shown.selectedId];
      return [
        ...(span ? [highlight(span, isSelected)] : []),
        ...(isSelected ? preview(doc, suggestion, span) : []),
      ];
    });
    return { ...shown, spans, decorations: DecorationSet.create(doc, decorations) };
  }

  return new Plugin<State>({
    key,
    state: {
      init: () => ({ suggestions: [], selectedId: undefined, spans: [], decorations: DecorationSet.empty }),
      apply(tr, state) {
        const shown = tr.getMeta(key) as Shown | undefined;
        if (shown) return draw(tr.doc, shown, spansFor(tr.doc, shown.suggestions, state.spans));
        if (!tr.docChanged) return state;
        const spans = mapSpans(state.spans, tr);
        // Words that were moved with their block, or put back by an undo, are found again at once.
        if (spans.length < state.spans.length || isHistoryTransaction(tr))
          return draw(tr.doc, state, spansFor(tr.doc, state.suggestions, spans));
        if (spans.some(({ isWhole }, index) => isWhole !== state.spans[index]!.isWhole))
          return draw(tr.doc, state, spans);
        return { ...state, spans, decorations: state.decorations.map(tr.mapping, tr.doc) };
      },
    },
    props: {
      decorations: (state) => key.getState(state)?.decorations,
      handleClick(view, at) {
        const { suggestions, spans } = key.getState(view.state)!;
        const clicked = suggestions.find(({ id }) => {
          const span = wholeSpan(spans, id);
          return span && span.from <= at && at <= span.to;
        });
        inbox.selectedId.set(clicked?.id);
        return false;
      },
    },
  });
}
