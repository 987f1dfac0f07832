import type { EditorView } from "prosemirror-view";

/**
 * Scrolls the page to a position and leaves the caret where it is. By default it scrolls no further than
 * it must. Every jump goes through here, because a long document draws only what is in view.
 */
export function revealPosition(
  view: EditorView,
  pos: number,
  align: "nearest" | "start" | "center" = "nearest",
): void {
  const { node, offset } = view.domAtPos(pos);
  const target = node instanceof Element ? (node.childNodes[offset] ?? node) : node;
  (target instanceof Element ? target : target.parentElement)?.scrollIntoView({ block: align });
}
