import type { EditorView } from "prosemirror-view";
import { scrollerOf } from "../windowing/viewport.ts";
import { revealPosition } from "./reveal.ts";
import { lastSight, measure, noteSight, shapeOf, type Sight } from "./sight.ts";

/** Puts back at the top of the page the part of the paragraph that was there. */
function restoreTop(view: EditorView, { landmarks, isAtTop }: Sight): void {
  const was = landmarks.find(({ element }) => element.isConnected);
  if (!was || isAtTop) return;
  const is = measure(view, was.element);
  scrollerOf(view).scrollBy(0, is.top - (was.top < 0 ? (was.top * is.height) / was.height : was.top));
}

/** What the writer has pointed at, or else the caret, if it was in sight. Its line is estimated, being gone by now. */
function attendedPosition(view: EditorView, sight: Sight, pointedAt: number | undefined): number | undefined {
  const position = pointedAt ?? view.state.selection.head;
  const { node } = view.domAtPos(position);
  const was = sight.landmarks.find(({ element }) => element.contains(node));
  if (!was) return undefined;
  const { parent, parentOffset } = view.state.doc.resolve(position);
  const top = was.top + (was.height * parentOffset) / (parent.content.size + 1);
  return top > 0 && top < sight.height ? position : undefined;
}

/**
 * Keeps the same words in sight when a panel, the window or the text size reflows the page.
 * The browser's own scroll anchoring holds only the start of a paragraph, at best. Returns a function that stops it.
 */
export function holdPlace(view: EditorView, pointedAt: () => number | undefined): () => void {
  const scroller = scrollerOf(view);
  const hasReflowed = () => shapeOf(view) !== lastSight(view).shape;
  noteSight(view);

  function look(): void {
    if (!hasReflowed()) noteSight(view);
  }
  function onResize(): void {
    if (hasReflowed()) {
      const attended = attendedPosition(view, lastSight(view), pointedAt());
      restoreTop(view, lastSight(view));
      if (attended !== undefined) revealPosition(view, attended);
    }
    noteSight(view);
  }

  const observer = new ResizeObserver(onResize);
  observer.observe(scroller);
  observer.observe(view.dom);
  scroller.addEventListener("scroll", look, { passive: true });
  return () => {
    observer.disconnect();
    scroller.removeEventListener("scroll", look);
  };
}
