import {
  BlockNoteSchema,
  createBlockSpec,
  createHeadingBlockSpec,
  createInlineContentSpec,
  defaultBlockSpecs,
  defaultInlineContentSpecs,
  defaultStyleSpecs,
} from "@blocknote/core";

const rawElement = (tag: string, textContent = "") =>
  Object.assign(document.createElement(tag), {
    className: "raw-markdown",
    title: "Markdown, exported as it stands",
    textContent,
  });

const rawMarkdown = createBlockSpec(
  { type: "rawMarkdown", propSchema: {}, content: "plain" },
  {
    meta: { code: true, defining: true },
    render() {
      const dom = rawElement("pre");
      return { dom, contentDOM: dom };
    },
  },
);

const rawInline = createInlineContentSpec(
  { type: "rawInline", propSchema: { markdown: { default: "" } }, content: "none" },
  { render: ({ props }) => ({ dom: rawElement("span", props.markdown) }) },
);

const { paragraph, bulletListItem, numberedListItem, checkListItem, quote, codeBlock, divider, table } =
  defaultBlockSpecs;
const { bold, italic, strike, code } = defaultStyleSpecs;

/** Only what an export can keep. */
export const schema = BlockNoteSchema.create({
  blockSpecs: {
    paragraph,
    heading: createHeadingBlockSpec({ allowToggleHeadings: false }),
    bulletListItem,
    numberedListItem,
    checkListItem,
    quote,
    codeBlock,
    divider,
    table,
    rawMarkdown: rawMarkdown(),
  },
  inlineContentSpecs: { ...defaultInlineContentSpecs, rawInline },
  styleSpecs: { bold, italic, strike, code },
});

export type Editor = typeof schema.BlockNoteEditor;
export type EditorBlock = typeof schema.PartialBlock;
