import { Fragment, type ResolvedPos } from "prosemirror-model";
import { Selection, TextSelection, type Transaction } from "prosemirror-state";
import { isProse } from "../top-level.ts";

/**
 * Delete at the end of a block, where BlockNote's own goes wrong: it erases a next block that cannot be
 * joined, and restyles the words of one that is nested deeper or less deep.
 */
export function deleteForward(tr: Transaction): boolean {
  const { $head, empty } = tr.selection;
  const { parent } = $head;
  if (!empty || !parent.isTextblock || $head.pos < $head.end()) return false;
  const next = Selection.findFrom(tr.doc.resolve($head.after()), 1);
  if (!(next instanceof TextSelection)) return false;
  const $next = next.$head;
  const canJoin = isProse($next.parent) && (isProse(parent) || $next.parent.content.size === 0);
  if (canJoin && (!isProse(parent) || $next.depth === $head.depth)) return false;
  (canJoin ? join : stepInto)(tr, $head, $next);
  tr.scrollIntoView();
  return true;
}

function join(tr: Transaction, $head: ResolvedPos, $next: ResolvedPos): void {
  const children = $next.node(-1).maybeChild(1)?.content ?? Fragment.empty;
  // A group of nested blocks cannot be left empty.
  const depth = children.size === 0 && $next.node(-2).childCount === 1 ? -2 : -1;
  tr.replaceWith($next.before(depth), $next.after(depth), children).insert($head.pos, $next.parent.content);
  tr.setSelection(TextSelection.create(tr.doc, $head.pos));
}

function stepInto(tr: Transaction, $head: ResolvedPos, $next: ResolvedPos): void {
  const isBlank = $head.parent.type.isInGroup("blockContent") && $head.parent.content.size === 0;
  tr.setSelection(new TextSelection($next));
  if (isBlank && $head.node(-1).childCount === 1) tr.deleteRange($head.before(-1), $head.after(-1));
}
