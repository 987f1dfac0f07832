import { isHistoryTransaction } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { Plugin, PluginKey, type EditorState } from "prosemirror-state";
import { Decoration, type DecorationAttrs, type EditorView } from "prosemirror-view";
import type { Span } from "../../../../domain/manuscript/text/fold.ts";
import { idOf, topLevelNodes } from "../top-level.ts";
import { decorateDrawn } from "../windowing/decorate-drawn.ts";
import { drawnRuns, posBeforeBlock } from "../windowing/window-state.ts";
import { findSpans, mapSpans, type AnchoredThing, type AnchorSpan } from "./anchor-spans.ts";

/** The words of so many things that have left are still followed, since they may be back in a moment. */
const MAX_DEPARTED = 30;

/** What one feature has anchored in the document, and how that looks. */
export interface AnchorLayer<Thing extends AnchoredThing = AnchoredThing> {
  things?: ReadonlyMap<string, Thing>;
  selectedId?: string | undefined;
  /** Asked of those on the page, and of the selected one even if its words are changed and it has no parts. */
  decorate?(this: void, thing: Thing, parts: Span[], doc: Node): Decoration[];
  onClick?(id: string | undefined): void;
  /** For marks that are anchored to a top-level block as a whole. They need no following, so there can be any number. */
  markOf?: ((blockId: string) => DecorationAttrs | undefined) | undefined;
}

interface State {
  layers: Record<string, AnchorLayer>;
  spans: AnchorSpan[];
}

const key = new PluginKey<State>("anchors");

export const layerOf = (state: EditorState, name: string): AnchorLayer | undefined =>
  key.getState(state)?.layers[name];

/** One for each paragraph that its words are in. None while they are changed. */
export const spansOf = (state: EditorState, thingId: string): Span[] =>
  key.getState(state)?.spans.find(({ id, isWhole }) => id === thingId && isWhole)?.parts ?? [];

/** Also looks again for any words that the editor has lost sight of. */
export function showLayer(view: EditorView, name: string, layer: AnchorLayer): void {
  const { layers, spans } = key.getState(view.state)!;
  const shown = layers[name];
  const versions = new Map(spans.map(({ id, version }) => [id, version]));
  const isShown = ({ id, version, loss }: AnchoredThing) =>
    versions.get(id) === version && shown?.things?.has(id) && shown.things.get(id)!.loss === loss;
  const isCurrent =
    shown?.selectedId === layer.selectedId &&
    shown?.markOf === layer.markOf &&
    shown?.things?.size === layer.things?.size &&
    [...(layer.things?.values() ?? [])].every(isShown);
  if (!isCurrent) view.dispatch(view.state.tr.setMeta(key, { ...layers, [name]: layer }));
}

/** Keeps the spans that are known, since they have followed typing that storage has yet to see. */
function spansFor(doc: Node, layers: State["layers"], known: AnchorSpan[]): AnchorSpan[] {
  const wanted = new Map(Object.values(layers).flatMap(({ things = [] }) => [...things]));
  const departed = known.filter(({ id }) => !wanted.has(id));
  const kept = known.filter(({ id, version }) => wanted.get(id)?.version === version && wanted.delete(id));
  return [...departed.slice(-MAX_DEPARTED), ...kept, ...findSpans(doc, [...wanted.values()])];
}

function decorateWords(state: EditorState, { things, selectedId, decorate }: AnchorLayer): Decoration[] {
  if (!things?.size || !decorate) return [];
  const { doc } = state;
  const drawn = drawnRuns(state).map(({ start, end }) => [start, end].map((at) => posBeforeBlock(doc, at)));
  const isDrawn = ({ from }: Span) => drawn.some(([start, end]) => start! < from && from < end!);
  const shown = key.getState(state)!.spans.filter(({ isWhole, parts }) => isWhole && parts.some(isDrawn));
  const partsById = new Map(shown.map(({ id, parts }) => [id, parts]));
  if (selectedId) partsById.set(selectedId, spansOf(state, selectedId));
  return [...partsById].flatMap(([id, at]) => (things.has(id) ? decorate(things.get(id)!, at, doc) : []));
}

function decorateBlocks(state: EditorState, { markOf }: AnchorLayer): Decoration[] {
  if (!markOf) return [];
  const marks: Decoration[] = [];
  for (const { start, end } of drawnRuns(state)) {
    let pos = posBeforeBlock(state.doc, start);
    for (const block of topLevelNodes(state.doc).slice(start, end)) {
      const mark = markOf(idOf(block));
      if (mark) marks.push(Decoration.node(pos, pos + block.nodeSize, mark));
      pos += block.nodeSize;
    }
  }
  return marks;
}

/** Follows every layer's anchors through each transaction, and draws them. */
export const anchorPlugin = () =>
  new Plugin<State>({
    key,
    state: {
      init: () => ({ layers: {}, spans: [] }),
      apply(tr, state) {
        const shown = tr.getMeta(key) as State["layers"] | undefined;
        if (shown) return { layers: shown, spans: spansFor(tr.doc, shown, state.spans) };
        if (!tr.docChanged) return state;
        const spans = mapSpans(state.spans, tr);
        // Words that were moved with their block, or put back by an undo, are found again at once.
        const mayBeElsewhere = spans.length < state.spans.length || isHistoryTransaction(tr);
        return { ...state, spans: mayBeElsewhere ? spansFor(tr.doc, state.layers, spans) : spans };
      },
    },
    props: {
      // Only what is drawn is decorated, so a book of anchors costs a keystroke little more than a page of them.
      decorations(state) {
        const layers = Object.values(key.getState(state)!.layers);
        const all = layers.flatMap((each) => [...decorateWords(state, each), ...decorateBlocks(state, each)]);
        return decorateDrawn(state, all);
      },
      handleClick({ state }, at) {
        const { layers, spans } = key.getState(state)!;
        const clicked = spans.filter(
          (span) => span.isWhole && span.parts.some(({ from, to }) => from <= at && at <= to),
        );
        for (const layer of Object.values(layers))
          layer.onClick?.(clicked.find(({ id }) => layer.things?.has(id))?.id);
        return false;
      },
    },
  });
