import {
  BlockNoteSchema,
  createBlockSpec,
  createHeadingBlockSpec,
  defaultBlockSpecs,
  defaultInlineContentSpecs,
  defaultStyleSpecs,
} from "@blocknote/core";
import type { BLOCK_TYPES } from "../../../domain/manuscript/document/unknown-block.ts";
import type { STYLES } from "../../../domain/manuscript/document/unknown-inline.ts";
import { keeping, keptStyles, LIST_PROPS } from "./inline/kept-spelling.ts";
import { OBJECT_SPECS } from "./inline/object-kinds.ts";
import { HOW_TO_REPAIR, rawElement, unknownInline } from "./inline/objects.ts";
import { scriptStyles } from "./inline/scripts.ts";
import { withoutInputRules, withoutNumbering } from "./internals.ts";
import { labelledCheckListItem } from "./labelled-checkbox.ts";

const rawMarkdown = createBlockSpec(
  { type: "rawMarkdown", propSchema: {}, content: "plain" },
  {
    meta: { code: true, defining: true },
    render() {
      const dom = rawElement("pre");
      return { dom, contentDOM: dom };
    },
    // The plain text of a copy has a paragraph's words, and not those of a bare <pre>.
    toExternalHTML() {
      const dom = document.createElement("p");
      return { dom, contentDOM: dom };
    },
  },
);

const unknownBlock = createBlockSpec(
  { type: "unknownBlock", propSchema: { json: { default: "" }, words: { default: "" } }, content: "none" },
  {
    render({ props }) {
      const text = `[A kind of block that Scribe does not know, kept as it is.]\n${props.words}`;
      return { dom: rawElement("pre", text, HOW_TO_REPAIR) };
    },
    toExternalHTML: ({ props }) => ({ dom: rawElement("p", props.words) }),
  },
);

const { paragraph, bulletListItem, numberedListItem, quote, codeBlock, divider, table } = defaultBlockSpecs;
const { bold, italic, strike } = defaultStyleSpecs;
const styleSpecs = { bold, italic, strike, ...scriptStyles, ...keptStyles };

/** Only what an export can keep. */
export const schema = BlockNoteSchema.create({
  blockSpecs: withoutInputRules({
    paragraph,
    heading: createHeadingBlockSpec({ allowToggleHeadings: false }),
    bulletListItem: keeping(bulletListItem, LIST_PROPS),
    numberedListItem: withoutNumbering(keeping(numberedListItem, LIST_PROPS)),
    checkListItem: keeping(labelledCheckListItem, LIST_PROPS),
    quote,
    codeBlock: keeping(codeBlock, { meta: { default: "" }, saysText: { default: false } }),
    divider,
    table,
    rawMarkdown: rawMarkdown(),
    unknownBlock: unknownBlock(),
  } satisfies Record<(typeof BLOCK_TYPES)[number] | "unknownBlock", unknown>),
  inlineContentSpecs: { ...defaultInlineContentSpecs, ...OBJECT_SPECS, unknownInline },
  styleSpecs: styleSpecs satisfies Record<(typeof STYLES)[number], unknown>,
});

export type Editor = typeof schema.BlockNoteEditor;
