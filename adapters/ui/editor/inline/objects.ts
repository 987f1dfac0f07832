import { createInlineContentSpec } from "@blocknote/core";
import { FootnoteMarks } from "./footnote-numbers.ts";

const text = { default: "" };

export const rawElement = (tag: string, textContent = "") =>
  Object.assign(document.createElement(tag), {
    className: "raw-markdown",
    title: "Markdown, exported as it stands",
    textContent,
  });

export const rawInline = createInlineContentSpec(
  { type: "rawInline", propSchema: { markdown: text, within: text }, content: "none" },
  { render: ({ props }) => ({ dom: rawElement("span", props.markdown) }) },
);

export const footnote = createInlineContentSpec(
  { type: "footnote", propSchema: { markdown: text }, content: "none" },
  {
    render({ props }, _update, editor, _node, position) {
      const mark = Object.assign(document.createElement("sup"), {
        className: "footnote-mark",
        role: "note",
        title: props.markdown,
      });
      return { dom: mark, destroy: FootnoteMarks.of(editor).show(mark, position) };
    },
    // Other programs have no footnotes to paste into, so they get the note in brackets.
    toExternalHTML: ({ props }) => ({
      dom: Object.assign(document.createElement("span"), { textContent: ` [${props.markdown}]` }),
    }),
  },
);
