import { Fragment } from "prosemirror-model";
import type { EditorState } from "prosemirror-state";
import { DecorationSet, type Decoration } from "prosemirror-view";
import { gapNode } from "../internals.ts";
import { withGaps } from "./window-state.ts";

/** `DecorationSet.create` for decorations of drawn blocks, which does not try each one against every block. */
export function decorateDrawn(state: EditorState, decorations: Decoration[]): DecorationSet {
  if (decorations.length === 0) return DecorationSet.empty;
  const group = state.doc.firstChild!.copy(Fragment.from(withGaps(state, ({ size }) => gapNode(size))));
  return DecorationSet.create(state.doc.copy(Fragment.from(group)), decorations);
}
