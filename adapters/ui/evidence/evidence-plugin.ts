import { Plugin, PluginKey, Selection, TextSelection, type EditorState } from "prosemirror-state";
import { Decoration, type DecorationSet, type EditorView } from "prosemirror-view";
import type { DraftPlace, EvidenceActions } from "../../../application/window/evidence/evidence-actions.ts";
import type { LedgerPage } from "../../../domain/evidence/ledger.ts";
import { findFolded } from "../../../domain/manuscript/text/fold.ts";
import { revealPosition } from "../editor/place/reveal.ts";
import { findBlocks, idOf, passagesIn, topLevelNodes } from "../editor/top-level.ts";
import { decorateDrawn } from "../editor/windowing/decorate-drawn.ts";
import { drawnRuns, posBeforeBlock } from "../editor/windowing/window-state.ts";

type Margin = LedgerPage["margin"];

const key = new PluginKey<Margin | undefined>("claimMarks");

/** Only drawn blocks are looked at, so a book of verdicts costs a keystroke no more than a page of them. */
function marginMarks(state: EditorState): DecorationSet | undefined {
  const margin = key.getState(state);
  if (!margin) return undefined;
  const blocks = topLevelNodes(state.doc);
  const marks: Decoration[] = [];
  for (const { start, end } of drawnRuns(state)) {
    let pos = posBeforeBlock(state.doc, start);
    for (const block of blocks.slice(start, end)) {
      const mark = margin[idOf(block)];
      if (mark) marks.push(Decoration.node(pos, pos + block.nodeSize, { "data-claim": mark }));
      pos += block.nodeSize;
    }
  }
  return decorateDrawn(state, marks);
}

function goTo(view: EditorView, { blockId, words = "" }: DraftPlace): void {
  const { doc, tr } = view.state;
  const block = findBlocks(doc, new Set([blockId])).get(blockId);
  if (!block) return;
  const [found] = passagesIn(block).flatMap(({ text, start }) =>
    findFolded(text, words).map(({ from }) => TextSelection.create(doc, start + from)),
  );
  view.dispatch(tr.setSelection(found ?? Selection.near(doc.resolve(block.at))));
  view.focus();
  revealPosition(view, view.state.selection.head);
}

/** Ties the editor to the Evidence tab: marks in the margin, the caret's movements, and jumps to a claim. */
export const evidencePlugin = (documentId: string, { ledger, support, destination }: EvidenceActions) =>
  new Plugin<Margin | undefined>({
    key,
    state: {
      init: () => undefined,
      apply: (tr, margin) =>
        ((tr.getMeta(key) as { margin: Margin | undefined } | undefined) ?? { margin }).margin,
    },
    props: { decorations: marginMarks },
    view(view) {
      function follow(): void {
        if (view.isDestroyed) return;
        const marks = ledger.page.get().margin;
        const margin = Object.keys(marks).length > 0 ? marks : undefined;
        if (margin !== key.getState(view.state)) view.dispatch(view.state.tr.setMeta(key, { margin }));
        const place = destination.get();
        if (place?.documentId !== documentId) return;
        destination.set(undefined);
        goTo(view, place);
      }
      // Never at once: a view that is being made, or is in the middle of an update, cannot take a transaction.
      const followSoon = () => void requestAnimationFrame(follow);
      const subscriptions = [ledger.page.subscribe(followSoon), destination.subscribe(followSoon)];
      followSoon();
      support.noteCaret();
      return {
        update: ({ state }, before) => state.selection !== before.selection && support.noteCaret(),
        destroy: () => subscriptions.forEach((unsubscribe) => unsubscribe()),
      };
    },
  });
