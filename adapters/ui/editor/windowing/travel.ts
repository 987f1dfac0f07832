import { Selection, TextSelection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import type { LongMove } from "./long-moves.ts";
import { scrollerOf, viewportOf } from "./viewport.ts";

/** Chromium's own step, which keeps a few lines in sight. */
const PAGE_SHARE = 0.875;
const EDGE_PX = 80;

export function travel(view: EditorView, { reach, direction, caret }: LongMove): void {
  if (reach === "page" && caret !== "stays") view.dispatch(view.state.tr.scrollIntoView());
  const scroller = scrollerOf(view);
  const before = { scrollTop: scroller.scrollTop, caret: view.coordsAtPos(view.state.selection.head) };
  scroller.scrollBy(
    0,
    direction * (reach === "page" ? scroller.clientHeight * PAGE_SHARE : scroller.scrollHeight),
  );
  const hasScrolled = scroller.scrollTop !== before.scrollTop;
  viewportOf(view).fill();
  if (caret === "stays") return;

  const { doc, selection, tr } = view.state;
  const { top, bottom } = scroller.getBoundingClientRect();
  const level = Math.min(
    Math.max((before.caret.top + before.caret.bottom) / 2, top + EDGE_PX),
    bottom - EDGE_PX,
  );
  const landing =
    reach === "page" && hasScrolled ? view.posAtCoords({ left: before.caret.left, top: level }) : null;
  const $head = landing
    ? doc.resolve(landing.pos)
    : (direction < 0 ? Selection.atStart(doc) : Selection.atEnd(doc)).$head;
  const moved = TextSelection.between(caret === "selects" ? selection.$anchor : $head, $head);
  view.dispatch(tr.setSelection(moved).scrollIntoView());
}
