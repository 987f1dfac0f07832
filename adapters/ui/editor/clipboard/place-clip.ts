import { closeHistory } from "prosemirror-history";
import { Fragment, Slice } from "prosemirror-model";
import type { Selection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import type { Clip } from "./clip.ts";
import { insertClip } from "./insert-clip.ts";

/** In a table, cells are pasted over cells. */
function pastesOverCells(view: EditorView, { blocks }: Clip): boolean {
  const table = blocks.length === 1 ? blocks[0]!.firstChild! : undefined;
  const { $from } = view.state.selection;
  if (table?.type.name !== "table" || !$from.parent.type.isInGroup("tableContent")) return false;
  // A row is a header only if it lands on one.
  const rows = table.children.map((row, index) => {
    const type = index === 0 ? $from.node(-1).type : view.state.schema.nodes.tableCell!;
    return row.copy(Fragment.from(row.children.map(({ attrs, content }) => type.create(attrs, content))));
  });
  const cells = new Slice(Fragment.from(rows), 1, 1);
  return Boolean(
    view.someProp("handlePaste", (handle) => handle(view, new ClipboardEvent("paste"), cells, false)),
  );
}

/** Pastes as one undo step. A clip that had to be waited for goes to `place`, and the caret stays where it is. */
export function placeClip(view: EditorView, clip: Clip, place?: Selection): void {
  if (!place && pastesOverCells(view, clip)) return;
  const { selection, tr } = view.state;
  insertClip(place ? tr.setSelection(place) : tr, clip);
  if (place) tr.setSelection(selection.map(tr.doc, tr.mapping));
  view.dispatch(closeHistory(tr).scrollIntoView());
  view.dispatch(closeHistory(view.state.tr));
}
