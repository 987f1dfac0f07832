import { Plugin } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import type { EvidenceActions } from "../../../application/window/evidence/evidence-actions.ts";
import type { LedgerPage } from "../../../domain/evidence/ledger.ts";
import { showLayer } from "../editor/anchors/anchor-plugin.ts";
import { goToBlock } from "../editor/place/reveal.ts";

function showMargin(view: EditorView, margin: LedgerPage["margin"]): void {
  const markOf = (blockId: string) => margin[blockId] && { "data-claim": margin[blockId] };
  showLayer(view, "claims", { markOf: Object.keys(margin).length > 0 ? markOf : undefined });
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
        goToBlock(view, place.blockId, "nearest", place.words);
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
