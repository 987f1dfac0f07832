import "./windowing.css";
import { Plugin } from "prosemirror-state";
import { Decoration, DecorationSet, type NodeView } from "prosemirror-view";
import type { Observable } from "../../../../application/async/signal.ts";
import { drawsEverything, type Preferences } from "../../../../domain/data/preferences.ts";
import { partialGroupView } from "../internals.ts";
import { longMoveFor } from "./long-moves.ts";
import { travel } from "./travel.ts";
import { changeWindow, scrollerOf, viewportOf } from "./viewport.ts";
import { nextWindow, windowFor, windowKey, type WindowState } from "./window-state.ts";

/** Enough to fill the first screen, as a rule, without a second pass. */
const FIRST_SCREEN = { from: 0, to: 3_000 };

/**
 * Draws only part of a long document: the blocks around the viewport and around each end of the selection.
 * The editor's state still holds all of it, so undo, copying and saving know nothing of this.
 */
export const windowPlugin = (preferences: Observable<Preferences>) =>
  new Plugin<WindowState>({
    key: windowKey,
    state: {
      init: (_config, state) => windowFor(state, !drawsEverything(preferences.get()), FIRST_SCREEN),
      apply: (tr, window, _before, state) => nextWindow(tr, window, state),
    },
    props: {
      nodeViews: {
        // Given no view, ProseMirror draws a nested group in its usual way.
        blockGroup: (node, view, getPos) =>
          (getPos() === 0 && partialGroupView(node, () => viewportOf(view).choosePieces())) as NodeView,
      },
      // Shows nothing. A change in it is what makes ProseMirror draw the group again.
      decorations(state) {
        const { layout } = windowKey.getState(state)!;
        return DecorationSet.create(state.doc, [Decoration.node(0, state.doc.content.size, {}, { layout })]);
      },
      // In a short document too, so that the keys do not change as it grows.
      handleKeyDown(view, event) {
        const move = longMoveFor(event, navigator.platform.startsWith("Mac"));
        if (move) travel(view, move);
        return Boolean(move);
      },
    },
    view(view) {
      const viewport = viewportOf(view);
      const scroller = scrollerOf(view);
      const fill = () => viewport.fill();
      const resizes = new ResizeObserver(() => viewport.fillSoon());
      resizes.observe(scroller);
      resizes.observe(view.dom);
      scroller.addEventListener("scroll", fill, { passive: true });
      const unsubscribe = preferences.subscribe((chosen) =>
        changeWindow(view, { isAllowed: !drawsEverything(chosen) }),
      );
      viewport.fillSoon();
      return {
        update(_view, before) {
          if (windowKey.getState(before)?.layout === windowKey.getState(view.state)!.layout) return;
          viewport.holdStill();
          viewport.fillSoon();
        },
        destroy() {
          resizes.disconnect();
          scroller.removeEventListener("scroll", fill);
          unsubscribe();
        },
      };
    },
  });
