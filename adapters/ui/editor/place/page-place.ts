import { readLocalStorageValue } from "@mantine/hooks";
import type { EditorView } from "prosemirror-view";
import { useLayoutEffect } from "react";
import type { Editor } from "../schema.ts";
import { scrollerOf } from "../windowing/viewport.ts";
import { caretOf, placeOf, positionOf, selectionAt, type BlockPlace } from "./caret.ts";
import { holdPlace } from "./hold-place.ts";
import { revealPosition } from "./reveal.ts";

/** Where the writer left a document. It names text, not pixels, so it holds at any width and text size. */
interface PagePlace {
  caret: BlockPlace | undefined;
  /** A line near the top of the page, and how far below the top it stood. */
  line: BlockPlace | undefined;
  lineTopPx: number;
}

/** A long document opens late. By then the writer may be typing a name, which must not land in the text. */
const KEEPS_FOCUS = "input:not([type=radio]), textarea, select, [role=menu], [role=dialog]";

const keyOf = (documentId: string) => `place-${documentId}`;

const topOf = (view: EditorView, position: number): number =>
  view.coordsAtPos(position).top - scrollerOf(view).getBoundingClientRect().top;

/** The start of the first block in sight. A hit test would fail while a dialog covers the page. */
function firstInSight(view: EditorView): number | undefined {
  const { top } = scrollerOf(view).getBoundingClientRect();
  const lines = [...view.dom.querySelectorAll(".bn-inline-content")];
  const first = lines.find((line) => line.getBoundingClientRect().bottom > top) ?? lines.at(-1);
  return first && view.posAtDOM(first, 0);
}

function rememberPlace(view: EditorView, documentId: string): void {
  const position = scrollerOf(view).scrollTop > 0 ? firstInSight(view) : undefined;
  const place: PagePlace = {
    caret: caretOf(view.state),
    line: position === undefined ? undefined : placeOf(view.state.doc, position),
    lineTopPx: position === undefined ? 0 : topOf(view, position),
  };
  try {
    localStorage.setItem(keyOf(documentId), JSON.stringify(place));
  } catch {
    // The journal has filled the store, and has the better claim to it.
  }
}

function returnToPlace(view: EditorView, documentId: string): void {
  const place = readLocalStorageValue<PagePlace | undefined>({ key: keyOf(documentId) });
  if (!place) return;
  const selection = view.state.selection.empty && selectionAt(view.state.doc, place.caret);
  if (selection) view.dispatch(view.state.tr.setSelection(selection));
  const position = positionOf(view.state.doc, place.line);
  if (position === undefined) return;
  revealPosition(view, position, "start");
  scrollerOf(view).scrollBy(0, topOf(view, position) - place.lineTopPx);
}

interface PlacedDraft {
  editor: Editor;
  pointedAt(): number | undefined;
  closeMenus(): void;
}

/** Opens a document where it was left, ready for typing. */
export function usePagePlace(draft: PlacedDraft | undefined, documentId: string): void {
  useLayoutEffect(() => {
    if (!draft) return undefined;
    const view = draft.editor.prosemirrorView;
    const remember = () => rememberPlace(view, documentId);
    if (!document.activeElement?.closest(KEEPS_FOCUS)) draft.editor.focus();
    returnToPlace(view, documentId);
    const release = holdPlace(view, () => draft.pointedAt());
    addEventListener("pagehide", remember);
    return () => {
      release();
      removeEventListener("pagehide", remember);
      remember();
      draft.closeMenus();
    };
  }, [draft, documentId]);
}
