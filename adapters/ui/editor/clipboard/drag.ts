import { closeHistory } from "prosemirror-history";
import { Plugin, TextSelection, type Transaction } from "prosemirror-state";
import { clipOf } from "./clip.ts";
import { insertClip } from "./insert-clip.ts";

/** Moves or copies the selected text to `to`, as a cut and a paste would. */
export function dropSelection(tr: Transaction, to: number, isMove: boolean): void {
  const { selection } = tr;
  if (to >= selection.from && to <= selection.to) return;
  if (isMove) tr.deleteSelection();
  const $to = tr.doc.resolve(tr.mapping.map(to));
  tr.setSelection(TextSelection.between($to, $to));
  insertClip(tr, clipOf(selection));
}

/** What is dragged within the page never passes through HTML. */
export const dragPlugin = (): Plugin =>
  new Plugin({
    view(view) {
      // After BlockNote, which reads the blocks that its handle drags back from HTML.
      function takeSelectedBlocks({ dataTransfer }: DragEvent) {
        if (view.dragging && dataTransfer?.types.includes("blocknote/html"))
          view.dragging = { slice: view.state.selection.content(), move: true };
      }
      window.addEventListener("dragstart", takeSelectedBlocks);
      return { destroy: () => window.removeEventListener("dragstart", takeSelectedBlocks) };
    },
    props: {
      handleDrop(view, { clientX, clientY }, _slice, moved) {
        const to = view.posAtCoords({ left: clientX, top: clientY })?.pos;
        if (!view.dragging || !(view.state.selection instanceof TextSelection) || to === undefined)
          return false;
        const tr = closeHistory(view.state.tr);
        dropSelection(tr, to, Boolean(moved));
        view.focus();
        view.dispatch(tr);
        return true;
      },
    },
  });
