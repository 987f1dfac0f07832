import { useEffect } from "react";
import type { OpenDocument } from "../../../../application/window/manuscript/open-document.ts";
import { countWords } from "../../../../domain/manuscript/text/words.ts";
import { useMenuNames } from "../../editor/menus/use-menu-names.ts";
import { useFeatures } from "../context.ts";
import type { BlockNoteDraft } from "./blocknote-draft.ts";

/** Long enough that dragging a selection across a book does not count it at every step. */
const COUNT_DELAY_MS = 120;

/** Renders nothing. It keeps find, chat, focus mode and the selection's count in step with the editor. */
export function PageLinks({ draft, open }: { draft: BlockNoteDraft; open: OpenDocument }) {
  const { layout } = useFeatures();
  const { finder } = useFeatures().manuscript;
  const { chat } = useFeatures().partner;
  useMenuNames(draft.editor);

  useEffect(() => {
    finder.refresh();
    return open.autosave.committed.subscribe(() => finder.refresh());
  }, [finder, open]);

  useEffect(() => {
    const view = draft.editor.prosemirrorView;
    return layout.isFocusMode.subscribe(() => view.dispatch(view.state.tr));
  }, [draft, layout]);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const count = () => open.selectedWords.set(countWords(draft.search.selectedText()));
    const unsubscribe = draft.editor.onSelectionChange(() => {
      chat.noteNewSelection();
      clearTimeout(timer);
      if (draft.editor.prosemirrorState.selection.empty) open.selectedWords.set(0);
      else timer = setTimeout(count, COUNT_DELAY_MS);
    });
    // Selecting the very words that are selected already is no change of selection to the editor.
    const { dom } = draft.editor.prosemirrorView;
    const note = () => chat.noteNewSelection();
    dom.addEventListener("focus", note);
    return () => {
      clearTimeout(timer);
      unsubscribe();
      dom.removeEventListener("focus", note);
    };
  }, [chat, draft, open]);

  return null;
}
