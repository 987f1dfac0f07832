import { Fragment, type Node, type Schema } from "prosemirror-model";
import type { Selection } from "prosemirror-state";
import { z } from "zod";
import { readJson } from "../../../../domain/json.ts";
import { newBlock } from "../top-level.ts";

/** Text on its way from one place to another, as whole blocks. */
export interface Clip {
  blocks: Node[];
  /** Whether the first block's words go on from the words before the caret. */
  joinsBefore: boolean;
  /** Whether the words after the caret go on from the last block's. */
  joinsAfter: boolean;
}

const isParagraph = (block?: Node): boolean => block?.firstChild!.type.name === "paragraph";

/** A paragraph at either end runs on, and any other block stands apart. */
export const clipOfBlocks = (blocks: Node[]): Clip => ({
  blocks,
  joinsBefore: isParagraph(blocks[0]),
  joinsAfter: isParagraph(blocks.at(-1)),
});

/** A selection that starts in a nested block has the shells of its parents around it, and one of cells has none. */
function wholeBlocks({ content }: Fragment): Node[] {
  const [first] = content;
  if (first?.type.name === "tableRow") return [newBlock(first.type.schema.node("table", null, content))];
  return content.flatMap((node) => {
    if (node.type.isInGroup("blockContent")) return newBlock(node);
    return node.firstChild?.type.isInGroup("blockContent") ? node : wholeBlocks(node.content);
  });
}

export function clipOf(selection: Selection): Clip {
  const { $from, $to } = selection;
  const { type, content } = $from.parent;
  const paragraph = (words?: Fragment) => newBlock(type.schema.node("paragraph", null, words));
  const isWithinOne = $from.sameParent($to) && type.isTextblock;
  const isWhole = $from.parentOffset === 0 && $to.parentOffset === content.size;
  if (isWithinOne && !type.spec.code && !(isWhole && type.isInGroup("blockContent")))
    return clipOfBlocks([paragraph(content.cut($from.parentOffset, $to.parentOffset))]);

  const blocks = wholeBlocks(selection.content().content);
  if (!type.isTextblock && !$to.parent.isTextblock) return { blocks, joinsBefore: false, joinsAfter: false };
  if (isWithinOne) {
    const joins = !type.spec.code || !blocks[0]!.textContent.includes("\n");
    return { blocks, joinsBefore: joins, joinsAfter: joins };
  }
  // An end that only touches a block takes the break between the two, and nothing of the block.
  const isBare = (block?: Node) => block?.childCount === 1 && block.firstChild!.content.size === 0;
  if ($from.parentOffset > 0 && type.isTextblock && isBare(blocks[0])) blocks[0] = paragraph();
  if ($to.parent.isTextblock && $to.parent.content.size > 0 && isBare(blocks.at(-1)))
    blocks.splice(-1, 1, paragraph());
  const isCut = (block: Node, isInside: boolean) =>
    isParagraph(block) || (isInside && block.firstChild!.isTextblock);
  return {
    blocks,
    joinsBefore: isCut(blocks[0]!, $from.parentOffset > 0),
    joinsAfter: isCut(blocks.at(-1)!, $to.parentOffset < $to.parent.content.size),
  };
}

/** No two blocks share an id, in any document. */
export function withNewIds(block: Node): Node {
  const children = block.maybeChild(1);
  return newBlock(block.firstChild!, children?.copy(Fragment.from(children.children.map(withNewIds))));
}

const Written = z.object({
  projectId: z.string(),
  blocks: z.array(z.unknown()),
  joinsBefore: z.boolean(),
  joinsAfter: z.boolean(),
});

/** The editor's own JSON, because HTML would lose whatever a parse rule does not read back. */
export const writeClip = (clip: Clip, projectId: string): string => JSON.stringify({ ...clip, projectId });

/** Undefined if it is no clip, or is one from a version of Scribe with another schema. */
export function readClip(json: string, schema: Schema): (Clip & { projectId: string }) | undefined {
  const written = readJson(Written, json);
  try {
    const group =
      written &&
      schema.node(
        "blockGroup",
        null,
        written.blocks.map((each) => schema.nodeFromJSON(each)),
      );
    group?.check();
    return written && { ...written, blocks: [...group!.children] };
  } catch {
    return undefined;
  }
}

/** Markdown and HTML drop the spaces around a phrase, and the sentence that it lands in needs them. */
export function withSpacesOf(text: string, clip: Clip): Clip {
  const phrase = clip.blocks[0]!.firstChild!;
  if (!clip.joinsBefore || !phrase.isTextblock) return clip;
  const space = (edge: RegExp) =>
    edge.test(text) && !edge.test(phrase.textContent) ? [phrase.type.schema.text(" ")] : [];
  const words = Fragment.from([...space(/^ /), ...phrase.children, ...space(/ $/)]);
  return { ...clip, blocks: [newBlock(phrase.copy(words), clip.blocks[0]!.maybeChild(1))] };
}
