import { blockToNode } from "@blocknote/core";
import { closeHistory } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { Selection, type Transaction } from "prosemirror-state";
import type { Services } from "../services.ts";
import { addImages, imagesIn } from "./inline/add-images.ts";
import type { Editor, EditorBlock } from "./schema.ts";

type PasteHandler = NonNullable<Editor["options"]["pasteHandler"]>;

/** Text that has come with formatting of its own is not Markdown, whatever it looks like. */
function markdownIn(data: DataTransfer): string {
  const isFromMarkdownEditor = data.getData("vscode-editor-data").includes('"mode":"markdown"');
  const isFormatted = data.types.some((type) => type === "text/html" || type === "blocknote/html");
  return (
    data.getData("text/markdown") || (isFormatted && !isFromMarkdownEditor ? "" : data.getData("text/plain"))
  );
}

/** Puts whole blocks at the caret, splitting the block there if need be. */
function insertBlocks(tr: Transaction, nodes: Node[]): void {
  const { $from } = tr.selection;
  const block = $from.node(-1);
  const [before, after] = [$from.before(-1), $from.after(-1)];
  let at = $from.parentOffset === 0 ? before : after;
  if ($from.parentOffset > 0 && $from.pos < $from.end()) {
    tr.split($from.pos, 2, [{ type: block.type, attrs: { id: crypto.randomUUID() } }]);
    at = $from.pos + 2;
  }
  const isBlank = block.childCount === 1 && $from.parent.content.size === 0;
  tr.replaceWith(at, isBlank ? after : at, nodes);
  tr.setSelection(Selection.near(tr.doc.resolve(nodes.reduce((end, node) => end + node.nodeSize, at)), -1));
}

/** Pasted Markdown takes the path of an imported file, because BlockNote's own parser loses text. */
export const pasteHandler =
  ({ workspace, blocksFromPaste }: Services): PasteHandler =>
  ({ event, editor, defaultPasteHandler }) => {
    const view = editor.prosemirrorView;
    const data = event.clipboardData!;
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
    } else if (nodes.length > 0 && parent.type.isInGroup("blockContent")) insertBlocks(tr, nodes);
    else if (data.types.includes("text/markdown")) return editor.pasteText(text);
    else return defaultPasteHandler({ prioritizeMarkdownOverHTML: false, plainTextAsMarkdown: false });
    view.dispatch(tr.scrollIntoView());
    return true;
  };
