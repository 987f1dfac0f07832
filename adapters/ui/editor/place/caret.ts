import type { Node } from "prosemirror-model";
import { Selection, type EditorState } from "prosemirror-state";
import { findBlocks, idOf } from "../top-level.ts";

/** A place in a document that outlives changes to other blocks. */
export interface BlockPlace {
  blockId: string;
  offset: number;
}

export function placeOf(doc: Node, position: number): BlockPlace | undefined {
  const $position = doc.resolve(position);
  return $position.depth < 2
    ? undefined
    : { blockId: idOf($position.node(2)), offset: position - $position.before(2) };
}

export function positionOf(doc: Node, place: BlockPlace | undefined): number | undefined {
  const block = place && findBlocks(doc, new Set([place.blockId])).get(place.blockId);
  return block && block.at + Math.min(place.offset, block.node.nodeSize - 2);
}

export const caretOf = ({ doc, selection }: EditorState) => placeOf(doc, selection.head);

export function selectionAt(doc: Node, place: BlockPlace | undefined): Selection | undefined {
  const position = positionOf(doc, place);
  return position === undefined ? undefined : Selection.near(doc.resolve(position), -1);
}
