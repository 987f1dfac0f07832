import "./provenance.css";
import { Plugin, TextSelection, type EditorState } from "prosemirror-state";
import { Decoration, type EditorView } from "prosemirror-view";
import type { ProvenanceView } from "../../../../application/window/evidence/provenance-view.ts";
import type { ProvenanceMark } from "../../../../domain/evidence/provenance.ts";
import type { Span } from "../../../../domain/manuscript/text/fold.ts";
import { layerOf, showLayer, spansOf } from "../../editor/anchors/anchor-plugin.ts";
import { findSpans, type AnchoredThing } from "../../editor/anchors/anchor-spans.ts";
import { revealPosition } from "../../editor/place/reveal.ts";
import { idOf, topLevelNodes } from "../../editor/top-level.ts";
import { drawnRuns, windowKey } from "../../editor/windowing/window-state.ts";
import { classOf, DRAWN_KINDS } from "./kinds.ts";

const LAYER = "provenance";

type Thing = AnchoredThing & ProvenanceMark;

/** A mark keeps its id while the words around it change, so that it does not flicker as the writer types. */
function thingsOf(marks: ProvenanceMark[]): Map<string, Thing> {
  const nameOf = ({ kind, anchor, evidence }: ProvenanceMark) =>
    [kind, anchor.blockId, anchor.quote, evidence?.sourceId, evidence?.offset].join(" ");
  const things = [...Map.groupBy(marks, nameOf)].flatMap(([name, twins]) =>
    twins.map((mark, index) => ({ ...mark, id: `${index} ${twins.length} ${name}`, version: 1 })),
  );
  return new Map(things.map((thing) => [thing.id, thing]));
}

const decorate = ({ kind }: Thing, parts: Span[]): Decoration[] =>
  parts.map(({ from, to }) =>
    Decoration.inline(from, to, { class: classOf(kind), title: DRAWN_KINDS[kind].label }),
  );

const drawnBlockIds = (state: EditorState): string[] =>
  drawnRuns(state).flatMap(({ start, end }) => topLevelNodes(state.doc).slice(start, end).map(idOf));

/** Draws the provenance view as a layer of anchors, which follow the typing until the checks have run again. */
export function provenancePlugin(provenance: ProvenanceView): Plugin {
  /** The innermost, such as a figure in a paraphrase. */
  function showAt(view: EditorView, at: number, isByKeyboard: boolean): void {
    const [nearest] = [...(layerOf(view.state, LAYER)?.things?.values() ?? [])]
      .flatMap((thing) => spansOf(view.state, thing.id).map((span) => ({ ...span, mark: thing as Thing })))
      .filter(({ from, to }) => from <= at && at <= to)
      .toSorted((a, b) => a.to - a.from - (b.to - b.from));
    if (!nearest) return provenance.shown.set(undefined);
    const { left, top, bottom } = view.coordsAtPos(at);
    provenance.shown.set({ mark: nearest.mark, left, top, bottom, isByKeyboard });
  }

  function goTo(view: EditorView, mark: ProvenanceMark): void {
    const { doc, tr } = view.state;
    const span = findSpans(doc, [{ ...mark, id: "", version: 1 }])[0]?.parts[0];
    if (!span) return;
    view.dispatch(tr.setSelection(TextSelection.create(doc, span.from)));
    view.focus();
    revealPosition(view, span.from);
  }

  return new Plugin({
    view(view) {
      function draw(): void {
        if (view.isDestroyed) return;
        const marks = provenance.marks.get();
        showLayer(view, LAYER, { things: marks.length > 0 ? thingsOf(marks) : undefined, decorate });
      }
      const hide = ({ target }: Event) =>
        target instanceof Element && target.contains(view.dom) && provenance.shown.set(undefined);
      // Never at once: a view that is being made, or is in the middle of an update, cannot take a transaction.
      const drawSoon = () => void requestAnimationFrame(draw);
      const subscriptions = [
        provenance.watch(() => drawnBlockIds(view.state)),
        provenance.marks.subscribe(drawSoon),
        provenance.wanted.subscribe((mark) => goTo(view, mark)),
        provenance.askedAtCaret.subscribe(() => showAt(view, view.state.selection.head, true)),
      ];
      addEventListener("scroll", hide, true);
      drawSoon();
      return {
        update({ state }, before) {
          if (state.doc !== before.doc) provenance.shown.set(undefined);
          if (windowKey.getState(state)?.layout !== windowKey.getState(before)?.layout)
            provenance.noteScroll();
        },
        destroy() {
          for (const unsubscribe of subscriptions) unsubscribe();
          removeEventListener("scroll", hide, true);
        },
      };
    },
    props: {
      handleClick(view, at) {
        showAt(view, at, false);
        return false;
      },
    },
  });
}
