import "@blocknote/mantine/blocknoteStyles.css";
import "../../editor/menus/menus.css";
import "./page.css";
import { BlockNoteView } from "@blocknote/mantine";
import { Alert, useComputedColorScheme } from "@mantine/core";
import { memo, useState } from "react";
import type { WindowFeatures } from "../../../../application/window/features.ts";
import type { OpenDocument } from "../../../../application/window/manuscript/open-document.ts";
import { ObjectEditor } from "../../editor/inline/object-editor.tsx";
import { BlockHandle } from "../../editor/menus/block-handle.tsx";
import { SelectionToolbar } from "../../editor/menus/selection-toolbar.tsx";
import { SlashMenu } from "../../editor/menus/slash-menu.tsx";
import { usePagePlace } from "../../editor/place/page-place.ts";
import { NoteSlips } from "../../evidence/proofreading/note-slips.tsx";
import { SuggestionMarks } from "../../suggestion/suggestion-marks.tsx";
import { useFeatures } from "../context.ts";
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

function attachDraft(open: OpenDocument, features: WindowFeatures): BlockNoteDraft | undefined {
  if (open.draft instanceof BlockNoteDraft) return open.draft;
  try {
    return (open.draft = new BlockNoteDraft(open, features));
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

export const Page = memo(function Page({ open }: { open: OpenDocument }) {
  const features = useFeatures();
  const { proofreading } = features.evidence;
  const scheme = useComputedColorScheme("light", { getInitialValueInEffect: false });
  const [draft] = useState(() => attachDraft(open, features));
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
          <SelectionToolbar onAsk={features.partner.chat.askAboutSelection} />
          <SlashMenu objects={draft.objects} />
          <ObjectEditor
            objects={draft.objects}
            spelling={{ isLeftToBrowser: () => proofreading.isOff, Slips: NoteSlips }}
          />
        </BlockNoteView>
      </div>
      <SuggestionMarks editor={draft.editor} open={open} />
      <PageLinks draft={draft} open={open} />
    </div>
  );
});
