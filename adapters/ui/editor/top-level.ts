import { blockToNode, nodeToBlock } from "@blocknote/core";
import type { Node, Schema } from "prosemirror-model";
import type { Block } from "../../../domain/manuscript/document/block.ts";
import { noteOf } from "../../../domain/manuscript/document/inline.ts";
import { INLINE_OBJECT, type Passage } from "../../../domain/manuscript/document/passage.ts";
import { sealUnknown, unsealUnknown } from "../../../domain/manuscript/document/unknown-block.ts";

/** Every block enters the editor and leaves it by these two, so that what is unknown in it survives. */
export const nodeOf = (block: Block, schema: Schema): Node =>
  blockToNode(sealUnknown(block) as never, schema);
export const blockOf = (node: Node, doc: Node): Block => unsealUnknown(nodeToBlock(node, doc) as Block);

export const topLevelNodes = (doc: Node): readonly Node[] => doc.firstChild!.children;

export const idOf = (node: Node): string => node.attrs.id as string;

/** A block with a new id around its own content and, if it has any, the group of its children. */
export const newBlock = (content: Node, children?: Node | null): Node =>
  content.type.schema.node(
    "blockContainer",
    { id: crypto.randomUUID() },
    children ? [content, children] : content,
  );

export interface FoundBlock {
  node: Node;
  /** The position just before it. */
  at: number;
}

export function findBlocks(doc: Node, ids: ReadonlySet<string>): Map<string, FoundBlock> {
  const found = new Map<string, FoundBlock>();
  if (ids.size === 0) return found;
  doc.firstChild!.forEach((node, offset) => {
    if (ids.has(idOf(node))) found.set(idOf(node), { node, at: offset + 1 });
  });
  return found;
}

/** The Markdown of a note, and undefined for any other node. */
export const noteIn = (node: Node | null): string | undefined =>
  node ? noteOf({ type: node.type.name, props: node.attrs }) : undefined;

const leafText = (leaf: Node): string => (leaf.type.name === "hardBreak" ? "\n" : INLINE_OBJECT);

/** One character for each position in the paragraph. */
export const textIn = (node: Node, from = 0, to = node.content.size): string =>
  node.textBetween(from, to, undefined, leafText);

/** The same passages that the domain sees in the saved block, each with the position of its first character. */
export function passagesIn({ node, at }: FoundBlock): (Passage & { start: number })[] {
  const passages: (Passage & { start: number })[] = [];
  node.descendants((child, offset) => {
    if (!child.isTextblock) return true;
    passages.push({ blockId: idOf(node), text: textIn(child), start: at + offset + 2 });
    return false;
  });
  return passages;
}

export const isProse = ({ type }: Node): boolean =>
  type.isInGroup("blockContent") && type.isTextblock && !type.spec.code;
