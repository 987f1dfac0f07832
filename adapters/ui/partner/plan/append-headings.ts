import { closeHistory } from "prosemirror-history";
import type { Editor } from "../../editor/schema.ts";

/** Adds them at the end, each with a paragraph to write in, as one undo step. Gives the first paragraph's id. */
export function appendHeadings(editor: Editor, titles: string[]): string | undefined {
  const { doc } = editor.prosemirrorState;
  const last = doc.child(0).lastChild!;
  const blocks = titles.flatMap((title) => [
    { type: "heading" as const, props: { level: 2 as const }, content: title },
    { type: "paragraph" as const },
  ]);
  const isLastBlank =
    last.childCount === 1 && last.child(0).type.name === "paragraph" && last.child(0).childCount === 0;
  const id = String(last.attrs.id);
  return editor.transact((tr) => {
    closeHistory(tr);
    const added = isLastBlank
      ? editor.replaceBlocks([id], blocks).insertedBlocks
      : editor.insertBlocks(blocks, id, "after");
    return added[1]?.id;
  });
}
