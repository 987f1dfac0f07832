import { Plugin, Selection, TextSelection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import type { DraftPlace, EvidenceActions } from "../../../application/window/evidence/evidence-actions.ts";
import type { LedgerPage } from "../../../domain/evidence/ledger.ts";
import { findFolded } from "../../../domain/manuscript/text/fold.ts";
import { showLayer } from "../editor/anchors/anchor-plugin.ts";
import { revealPosition } from "../editor/place/reveal.ts";
import { findBlocks, passagesIn } from "../editor/top-level.ts";

function showMargin(view: EditorView, margin: LedgerPage["margin"]): void {
  const markOf = (blockId: string) => margin[blockId] && { "data-claim": margin[blockId] };
  showLayer(view, "claims", { markOf: Object.keys(margin).length > 0 ? markOf : undefined });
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
  new Plugin({
    view(view) {
      function follow(): void {
        if (view.isDestroyed) return;
        showMargin(view, ledger.page.get().margin);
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
