import { blockToNode } from "@blocknote/core";
import { closeHistory } from "prosemirror-history";
import { Fragment, Slice } from "prosemirror-model";
import type { EditorView } from "prosemirror-view";
import { storedImagesIn } from "../../../../domain/transfer/image.ts";
import type { Services } from "../../services.ts";
import { addImages, imagesIn } from "../inline/add-images.ts";
import type { Editor, EditorBlock } from "../schema.ts";
import { readClip, type Clip } from "./clip.ts";
import { CLIP_TYPE } from "./copy.ts";
import { insertClip } from "./insert-clip.ts";

type PasteHandler = NonNullable<Editor["options"]["pasteHandler"]>;

/** Text that has come with formatting of its own is not Markdown, whatever it looks like. */
function markdownIn(data: DataTransfer): string {
  const isFromMarkdownEditor = data.getData("vscode-editor-data").includes('"mode":"markdown"');
  const isFormatted = data.types.some((type) => type === "text/html" || type === "blocknote/html");
  return (
    data.getData("text/markdown") || (isFormatted && !isFromMarkdownEditor ? "" : data.getData("text/plain"))
  );
}

function pasteClip(view: EditorView, event: ClipboardEvent, clip: Clip): void {
  const table = clip.blocks.length === 1 ? clip.blocks[0]!.firstChild! : undefined;
  // In a table, cells are pasted over cells.
  const cells = table?.type.name === "table" && new Slice(Fragment.from(table), 1, 1);
  if (cells && view.someProp("handlePaste", (handle) => handle(view, event, cells, false))) return;
  const tr = closeHistory(view.state.tr);
  insertClip(tr, clip);
  view.dispatch(tr.scrollIntoView());
}

/** Pasted Markdown takes the path of an imported file, because BlockNote's own parser loses text. */
export const pasteHandler =
  ({ workspace, blocksFromPaste }: Services): PasteHandler =>
  ({ event, editor, defaultPasteHandler }) => {
    const view = editor.prosemirrorView;
    const data = event.clipboardData!;
    const own = readClip(data.getData(CLIP_TYPE), view.state.schema);
    if (own) {
      void workspace.images.copyFrom(own.projectId, storedImagesIn(data.getData(CLIP_TYPE)));
      pasteClip(view, event, own);
      return true;
    }
    const images = imagesIn(data);
    // Word processors put a picture of the selection beside its text.
    if (images.length > 0 && !(data.types.includes("text/html") && data.getData("text/plain").trim())) {
      void addImages(view, workspace.images, images);
      return true;
    }

    const text = markdownIn(data);
    const tr = closeHistory(view.state.tr).deleteSelection();
    const { parent } = tr.selection.$from;
    const blocks = parent.inlineContent && !parent.type.spec.code ? blocksFromPaste(text) : undefined;
    const nodes = blocks?.map((block) => blockToNode(block as EditorBlock, view.state.schema)) ?? [];
    if (nodes.length === 1 && blocks![0]!.type === "paragraph") {
      // Markdown drops the spaces around a phrase, and the sentence that it lands in needs them.
      const space = (isWanted: boolean) => (isWanted ? [view.state.schema.text(" ")] : []);
      const phrase = nodes[0]!.firstChild!.children;
      tr.insert(tr.selection.from, [...space(text.startsWith(" ")), ...phrase, ...space(text.endsWith(" "))]);
    } else if (nodes.length > 0 && parent.type.isInGroup("blockContent"))
      insertClip(tr, { blocks: nodes, joinsBefore: false, joinsAfter: false });
    else if (data.types.includes("text/markdown")) return editor.pasteText(text);
    else return defaultPasteHandler({ prioritizeMarkdownOverHTML: false, plainTextAsMarkdown: false });
    view.dispatch(tr.scrollIntoView());
    return true;
  };
