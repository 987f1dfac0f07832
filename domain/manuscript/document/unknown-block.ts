import { readJson } from "../../json.ts";
import { allWordsOf } from "./all-words.ts";
import { Block } from "./block.ts";
import { isObject, isUnknown, wordsOf } from "./inline.ts";
import { mapRuns, objectsIn, ownRuns } from "./passage.ts";
import { sealInline, unsealInline } from "./unknown-inline.ts";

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

/** Code holds only text. */
const isKnown = (block: Block): boolean =>
  block.type === "codeBlock" || block.type === "rawMarkdown"
    ? !ownRuns(block).flat().some(isObject)
    : KNOWN.has(block.type);

const holdsUnknownBlock = (block: Block): boolean =>
  !isKnown(block) || block.children.some(holdsUnknownBlock);

export const holdsUnknown = (block: Block): boolean =>
  holdsUnknownBlock(block) || objectsIn(block).some(isUnknown);

function mapUnknown(block: Block, change: (unknown: Block) => Block): Block {
  if (!holdsUnknownBlock(block)) return block;
  const own = isKnown(block) ? block : change({ ...block, children: [] });
  return { ...own, children: block.children.map((child) => mapUnknown(child, change)) };
}

/** For the editor, which can then show the words of an unknown block or inline node, and move it, but not change it. */
export function sealUnknown(block: Block): Block {
  const sealed = mapUnknown(block, (unknown) => ({
    id: unknown.id,
    type: ENVELOPE,
    props: { json: JSON.stringify(unknown), words: allWordsOf(unknown) },
    children: [],
  }));
  return mapRuns(sealed, (run) => run.map(sealInline));
}

/** Undoes `sealUnknown`. A copy that the writer pasted keeps its new id. */
export function unsealUnknown(block: Block): Block {
  const opened = mapRuns(block, (run) => run.map(unsealInline));
  return mapUnknown(opened, (envelope) => ({
    ...(readJson(Block, String(envelope.props.json)) ?? envelope),
    id: envelope.id,
  }));
}

export const withPlainInlines = (block: Block, onFound?: (words: string) => void): Block =>
  mapRuns(block, (run) =>
    run.map((inline) => {
      if (!isUnknown(inline)) return inline;
      onFound?.(wordsOf(inline));
      return { type: "text", text: wordsOf(inline), styles: {} };
    }),
  );

/** The repair: the same words, in a block that can be edited. */
export const withPlainBlocks = (block: Block): Block =>
  mapUnknown(withPlainInlines(block), ({ id, content = [] }) => ({
    id,
    type: Array.isArray(content) ? "paragraph" : "table",
    props: {},
    content,
    children: [],
  }));
