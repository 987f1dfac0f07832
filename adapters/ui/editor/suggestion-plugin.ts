import type { Node } from "prosemirror-model";
import { Plugin, PluginKey, type EditorState, type Transaction } from "prosemirror-state";
import { DecorationSet, type EditorView } from "prosemirror-view";
import type { Inbox } from "../../../application/workspace/inbox.ts";
import { recognise } from "../../../domain/suggestion/anchor.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import type { Span } from "../../../domain/text/fold.ts";
import { highlight, preview } from "./suggestion-decorations.ts";
import { findBlocks, passagesIn } from "./top-level.ts";

interface Shown {
  suggestions: Suggestion[];
  selectedId: string | undefined;
}

/** A suggestion whose words are in the document now. */
interface Sighted extends Span {
  suggestion: Suggestion;
}

interface State extends Shown {
  sighted: Sighted[];
  decorations: DecorationSet;
}

const key = new PluginKey<State>("suggestions");

export const spanOf = (state: EditorState, suggestionId: string): Span | undefined =>
  key.getState(state)?.sighted.find(({ suggestion }) => suggestion.id === suggestionId);

export function selectedSpan(state: EditorState): Span | undefined {
  const selectedId = key.getState(state)?.selectedId;
  return selectedId ? spanOf(state, selectedId) : undefined;
}

const isSame = (a: Suggestion, b: Suggestion) => a.id === b.id && a.version === b.version;

export function showSuggestions(view: EditorView, shown: Shown): void {
  const { sighted, selectedId } = key.getState(view.state)!;
  const isCurrent =
    selectedId === shown.selectedId &&
    sighted.length === shown.suggestions.length &&
    shown.suggestions.every((each) => sighted.some(({ suggestion }) => isSame(suggestion, each)));
  if (!isCurrent) view.dispatch(view.state.tr.setMeta(key, shown));
}

/** Keeps what is already in sight, since it has followed typing that storage has yet to see. */
function sight(doc: Node, suggestions: Suggestion[], known: Sighted[]): Sighted[] {
  const kept = known.filter(({ suggestion }) => suggestions.some((each) => isSame(suggestion, each)));
  const missing = suggestions.filter((each) => !kept.some(({ suggestion }) => isSame(suggestion, each)));
  const blocks = findBlocks(doc, new Set(missing.map(({ anchor }) => anchor.blockId)));
  const found = missing.flatMap((suggestion) => {
    const block = blocks.get(suggestion.anchor.blockId);
    const place = block && recognise(suggestion.anchor, passagesIn(block));
    return place
      ? [{ suggestion, from: place.passage.start + place.from, to: place.passage.start + place.to }]
      : [];
  });
  return [...kept, ...found];
}

/** Moves each span with the text around it, and drops one whose own words are touched. */
function mapSighted(sighted: Sighted[], tr: Transaction): Sighted[] {
  return tr.mapping.maps.reduce((spans, map) => {
    let untouched = spans;
    map.forEach((start, end) => (untouched = untouched.filter(({ from, to }) => end <= from || start >= to)));
    return untouched.map((span) => ({ ...span, from: map.map(span.from, 1), to: map.map(span.to, -1) }));
  }, sighted);
}

export function suggestionPlugin(inbox: Inbox): Plugin<State> {
  function draw(doc: Node, shown: Shown, known: Sighted[]): State {
    const sighted = sight(doc, shown.suggestions, known);
    const decorations = sighted.flatMap((span) => {
      const isSelected = span.suggestion.id === shown.selectedId;
      return [highlight(span, isSelected), ...(isSelected ? preview(doc, span.suggestion, span, inbox) : [])];
    });
    return { ...shown, sighted, decorations: DecorationSet.create(doc, decorations) };
  }

  return new Plugin<State>({
    key,
    state: {
      init: () => ({ suggestions: [], selectedId: undefined, sighted: [], decorations: DecorationSet.empty }),
      apply(tr, state) {
        const shown = tr.getMeta(key) as Shown | undefined;
        if (shown) return draw(tr.doc, shown, state.sighted);
        if (!tr.docChanged) return state;
        const sighted = mapSighted(state.sighted, tr);
        if (sighted.length < state.sighted.length) return draw(tr.doc, state, sighted);
        return { ...state, sighted, decorations: state.decorations.map(tr.mapping, tr.doc) };
      },
    },
    props: {
      decorations: (state) => key.getState(state)?.decorations,
      handleClick(view, at) {
        const clicked = key.getState(view.state)?.sighted.find(({ from, to }) => from <= at && at <= to);
        inbox.selectedId.set(clicked?.suggestion.id);
        return false;
      },
    },
  });
}
