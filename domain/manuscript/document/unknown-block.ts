import { readJson } from "../../json.ts";
import { allWordsOf } from "./all-words.ts";
import { Block } from "./block.ts";

/** What the editor can show. */
export const BLOCK_TYPES = [
  "paragraph",
  "heading",
  "bulletListItem",
  "numberedListItem",
  "checkListItem",
  "quote",
  "codeBlock",
  "divider",
  "table",
  "rawMarkdown",
] as const;

/** Only ever in the editor, where it carries a block of any other type. */
const ENVELOPE = "unknownBlock";

const KNOWN = new Set<string>(BLOCK_TYPES);

export const holdsUnknownBlock = ({ type, children }: Block): boolean =>
  !KNOWN.has(type) || children.some(holdsUnknownBlock);

function mapUnknown(block: Block, change: (unknown: Block) => Block): Block {
  if (!holdsUnknownBlock(block)) return block;
  const own = KNOWN.has(block.type) ? block : change({ ...block, children: [] });
  return { ...own, children: block.children.map((child) => mapUnknown(child, change)) };
}

/** For the editor, which can then show the words of an unknown block, and move it, but not change it. */
export const sealUnknown = (block: Block): Block =>
  mapUnknown(block, (unknown) => ({
    id: unknown.id,
    type: ENVELOPE,
    props: { json: JSON.stringify(unknown), words: allWordsOf(unknown) },
    children: [],
  }));

/** Undoes `sealUnknown`. A copy that the writer pasted keeps its new id. */
export const unsealUnknown = (block: Block): Block =>
  mapUnknown(block, (envelope) => ({
    ...(readJson(Block, String(envelope.props.json)) ?? envelope),
    id: envelope.id,
  }));

/** The repair: the same words, in a block that can be edited. */
export const withPlainBlocks = (block: Block): Block =>
  mapUnknown(block, ({ id, content = [] }) => ({
    id,
    type: Array.isArray(content) ? "paragraph" : "table",
    props: {},
    content,
    children: [],
  }));
