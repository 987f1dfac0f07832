import type { Parent, Root, RootContent } from "mdast";
import { rewrite, textNode } from "../mdast/tree.ts";

const NO_BREAK_SPACE = "\u00A0";

const isNote = ({ type }: RootContent): boolean => type === "footnoteReference";
const isRaised = (node: RootContent): boolean => isNote(node) || node.type === "superscript";

/** With nothing between them, notes 2 and 3 would read as 23, and so would m² and note 3. */
export function separateNoteMarks(root: Root): void {
  rewrite(root, (node, { children }: Parent, index) => {
    const before = isRaised(node) ? children[index - 1] : undefined;
    if (!before || !isRaised(before) || !(isNote(before) || isNote(node))) return undefined;
    const separator = isNote(before) && isNote(node) ? "," : NO_BREAK_SPACE;
    return [{ type: "superscript", children: [textNode(separator)] }, node];
  });
}
