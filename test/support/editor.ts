import { BlockNoteEditor, blockToNode, nodeToBlock } from "@blocknote/core";
import { history } from "prosemirror-history";
import { EditorState, TextSelection } from "prosemirror-state";
import { parseMarkdown, writeMarkdown } from "../../adapters/formats/markdown/markdown.ts";
import { blocksToMdast } from "../../adapters/formats/mdast/blocks-to-mdast.ts";
import { mdastToBlocks } from "../../adapters/formats/mdast/mdast-to-blocks.ts";
import { schema } from "../../adapters/ui/editor/schema.ts";
import { counter } from "./blocks.ts";

export const { pmSchema } = BlockNoteEditor.create({ schema });

export const blocksOf = (markdown) => mdastToBlocks(parseMarkdown(markdown), counter());

export function stateOfBlocks(blocks, plugins = []) {
  const nodes = blocks.map((block) => blockToNode(block, pmSchema));
  const doc = pmSchema.node("doc", null, pmSchema.node("blockGroup", null, nodes));
  return EditorState.create({ doc, plugins: [history(), ...plugins] });
}

/** The editor's state with no page. In the Markdown, ‸ is the caret, and two of them enclose a selection. */
export function stateOf(markdown, plugins = []) {
  const { doc, tr } = stateOfBlocks(blocksOf(markdown));
  const ends = [];
  doc.descendants(({ text = "" }, at) => {
    for (const { index } of text.matchAll(/‸/g)) ends.push(at + index - ends.length);
  });
  for (const at of ends) tr.delete(at, at + 1);
  const selection = TextSelection.create(tr.doc, ends[0], ends[1]);
  return EditorState.create({ doc: tr.doc, selection, plugins: [history(), ...plugins] });
}

export const markdownOf = ({ doc }) =>
  writeMarkdown(blocksToMdast(doc.firstChild.children.map((node) => nodeToBlock(node, doc)))).trimEnd();
