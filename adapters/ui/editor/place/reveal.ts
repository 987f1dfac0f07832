import { Selection, TextSelection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { findFolded } from "../../../../domain/manuscript/text/fold.ts";
import { findBlocks, passagesIn } from "../top-level.ts";
import { scrollerOf, viewportOf } from "../windowing/viewport.ts";
import { noteSight } from "./sight.ts";

type Align = "nearest" | "start" | "center";

/** Room left between a revealed line and the edge of the page. */
const MARGIN_PX = 72;

function scrollTo(view: EditorView, pos: number, align: Align): void {
  const scroller = scrollerOf(view);
  const page = scroller.getBoundingClientRect();
  const line = view.coordsAtPos(pos);
  const toTop = line.top - page.top - MARGIN_PX;
  const toBottom = line.bottom - page.bottom + MARGIN_PX;
  const toCenter = (toTop + toBottom) / 2;
  // What was out of sight comes to the middle, where the text around it can be read.
  const nearest =
    line.bottom < page.top || line.top > page.bottom ? toCenter : Math.min(toTop, 0) + Math.max(toBottom, 0);
  scroller.scrollBy(0, { start: toTop, center: toCenter, nearest }[align]);
}

/**
 * Scrolls the page to a position and leaves the caret where it is. By default, what is in sight stays put.
 * Every jump goes through here, because a long document draws only what is in view.
 */
export function revealPosition(view: EditorView, pos: number, align: Align = "nearest"): void {
  const viewport = viewportOf(view);
  viewport.draw(pos);
  scrollTo(view, pos, align);
  // Drawing its neighbours can shift it a little.
  viewport.fill();
  scrollTo(view, pos, align);
  // A reflow in this same frame must hold the new place, not the old.
  noteSight(view);
}

/** Puts the caret at those words in the block, or else at its start, and shows it. */
export function goToBlock(view: EditorView, blockId: string, align: Align, words = ""): void {
  const { doc, tr } = view.state;
  const block = findBlocks(doc, new Set([blockId])).get(blockId);
  if (!block) return;
  const [found] = passagesIn(block).flatMap(({ text, start }) =>
    findFolded(text, words).map(({ from }) => TextSelection.create(doc, start + from)),
  );
  view.dispatch(tr.setSelection(found ?? Selection.near(doc.resolve(block.at))));
  view.focus();
  revealPosition(view, view.state.selection.head, align);
}
