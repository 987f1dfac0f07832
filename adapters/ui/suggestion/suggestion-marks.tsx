import type { EditorView } from "prosemirror-view";
import { useEffect } from "react";
import type { OpenDocument } from "../../../application/window/manuscript/open-document.ts";
import { useObserved } from "../controls/use-observed.ts";
import { revealPosition } from "../editor/place/reveal.ts";
import type { Editor } from "../editor/schema.ts";
import { useSuggestion } from "./context.ts";
import { positionOf, showSuggestions } from "./suggestion-layer.ts";

/** Scrolls no further than it must, and leaves the caret where it is. */
function reveal(view: EditorView, suggestionId: string): void {
  const position = positionOf(view.state, suggestionId);
  if (position !== undefined) revealPosition(view, position);
}

/** Renders nothing, so that a change in the inbox reaches the editor without React redrawing it. */
export function SuggestionMarks({ editor, open }: { editor: Editor; open: OpenDocument }) {
  const { inbox, review } = useSuggestion();
  const everywhere = useObserved(inbox.open);
  const selectedId = useObserved(inbox.selectedId);

  useEffect(() => {
    const show = () => showSuggestions(editor.prosemirrorView, inbox, open);
    show();
    // After each save, the editor looks again for words that it had lost sight of.
    return open.autosave.committed.subscribe(show);
  }, [editor, inbox, open, everywhere, selectedId]);

  useEffect(() => {
    // With the focus in the text, the writer has just clicked the words and can already see them.
    if (selectedId && !editor.isFocused()) reveal(editor.prosemirrorView, selectedId);
  }, [editor, selectedId]);

  useEffect(() => {
    let order: string | undefined;
    function notePlaces() {
      const { state } = editor.prosemirrorView;
      const places = everywhere.flatMap(({ id }) => {
        const position = positionOf(state, id);
        return position === undefined ? [] : [[id, position] as const];
      });
      // Typing moves every later place, but the cards need redrawing only if their order has changed.
      const before = order;
      order = places
        .toSorted((a, b) => a[1] - b[1])
        .map(([id]) => id)
        .join();
      if (order !== before) review.places.set(new Map(places));
    }
    notePlaces();
    return open.autosave.committed.subscribe(notePlaces);
  }, [editor, open, review, everywhere]);

  useEffect(() => review.stepped.subscribe((id) => reveal(editor.prosemirrorView, id)), [editor, review]);

  return null;
}
