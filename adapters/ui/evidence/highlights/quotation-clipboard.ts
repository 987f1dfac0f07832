import { Plugin, TextSelection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { Quotation } from "../../../../domain/evidence/highlights/quoting.ts";
import { readJson } from "../../../../domain/json.ts";
import { insertQuotation } from "./insert-quotation.ts";

const QUOTATION_TYPE = "application/x-scribe-quotation";

/** Other programs get the words alone, as does a paste without formatting. */
export function writeQuotation(data: DataTransfer, quotation: Quotation): void {
  data.clearData();
  data.setData("text/plain", quotation.paragraphs.join("\n\n"));
  data.setData(QUOTATION_TYPE, JSON.stringify(quotation));
}

/** Words that were copied or dragged from the reader arrive as a quotation, with their place. Code takes them bare. */
export function quotationPastePlugin(marks: () => string): Plugin {
  function paste(view: EditorView, data: DataTransfer | null, selection = view.state.selection): boolean {
    const quotation = readJson(Quotation, data?.getData(QUOTATION_TYPE) ?? "");
    if (!quotation || selection.$from.parent.type.spec.code) return false;
    view.dispatch(view.state.tr.setSelection(selection));
    insertQuotation(view, quotation, marks(), true);
    view.focus();
    return true;
  }
  return new Plugin({
    props: {
      handleDOMEvents: {
        paste(view, event) {
          if (paste(view, event.clipboardData)) event.preventDefault();
          return event.defaultPrevented;
        },
      },
      handleDrop(view, { clientX, clientY, dataTransfer }) {
        const at = view.posAtCoords({ left: clientX, top: clientY })?.pos;
        const $at = at === undefined ? undefined : view.state.doc.resolve(at);
        return $at !== undefined && paste(view, dataTransfer, TextSelection.between($at, $at));
      },
    },
  });
}
