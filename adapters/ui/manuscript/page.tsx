import "@blocknote/mantine/blocknoteStyles.css";
import "../editor/menus/menus.css";
import "./page.css";
import { BlockNoteView } from "@blocknote/mantine";
import { Alert, useComputedColorScheme } from "@mantine/core";
import { memo, useEffect, useState } from "react";
import type { OpenDocument } from "../../../application/window/manuscript/open-document.ts";
import { InlineTools } from "../editor/inline/inline-tools.tsx";
import { BlockHandle } from "../editor/menus/block-handle.tsx";
import { SelectionToolbar } from "../editor/menus/selection-toolbar.tsx";
import { usePagePlace } from "../editor/place/page-place.ts";
import { useFeatures, useObserved, useServices, type Services } from "../services.ts";
import { showSuggestions } from "../suggestion/suggestion-plugin.ts";
import { BlockNoteDraft } from "./blocknote-draft.ts";
import { PageLinks } from "./page-links.tsx";

/** Scribe has its own of the first four. In prose, a colon is no request for an emoji. */
const UNWANTED_MENUS = {
  sideMenu: false,
  slashMenu: false,
  formattingToolbar: false,
  filePanel: false,
  emojiPicker: false,
};

function attachDraft(open: OpenDocument, services: Services): BlockNoteDraft | undefined {
  if (open.draft instanceof BlockNoteDraft) return open.draft;
  try {
    return (open.draft = new BlockNoteDraft(open, services));
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

export const Page = memo(function Page({ open }: { open: OpenDocument }) {
  const services = useServices();
  const scheme = useComputedColorScheme("light", { getInitialValueInEffect: false });
  const [draft] = useState(() => attachDraft(open, services));
  usePagePlace(draft, open.document.id);

  if (!draft) {
    return (
      <Alert m="xl" color="red" title="This document cannot be shown">
        It holds something that this version of Scribe does not know. It is stored as it was and will not be
        saved over. Update Scribe, or export the document to read it.
      </Alert>
    );
  }
  return (
    <div className="page-slot">
      <div className="page">
        <BlockNoteView editor={draft.editor} theme={scheme} {...UNWANTED_MENUS}>
          <BlockHandle />
          <SelectionToolbar />
          <InlineTools objects={draft.objects} />
        </BlockNoteView>
      </div>
      <SuggestionMarks draft={draft} open={open} />
      <PageLinks draft={draft} open={open} />
    </div>
  );
});

/** Renders nothing, so that a change in the inbox reaches the editor without React redrawing it. */
function SuggestionMarks({ draft, open }: { draft: BlockNoteDraft; open: OpenDocument }) {
  const { inbox } = useFeatures();
  const everywhere = useObserved(inbox.open);
  const selectedId = useObserved(inbox.selectedId);

  useEffect(() => {
    const suggestions = everywhere.filter(({ documentId }) => documentId === open.document.id);
    const show = () => showSuggestions(draft.editor.prosemirrorView, { suggestions, selectedId });
    show();
    // After each save, the editor looks again for words that it had lost sight of.
    return open.autosave.committed.subscribe(show);
  }, [draft, open, everywhere, selectedId]);

  useEffect(() => {
    // With the focus in the text, the writer has just clicked the words and can already see them.
    if (selectedId && !draft.editor.isFocused()) draft.revealSuggestion(selectedId);
  }, [draft, selectedId]);

  return null;
}
