import { createInlineContentSpec } from "@blocknote/core";
import { FootnoteMarks } from "./footnote-numbers.ts";

const text = { default: "" };

/** An object draws itself, so the editor must not take changes inside it for typing. */
export const objectView = (dom: HTMLElement, destroy?: () => void) => ({
  dom,
  destroy,
  ignoreMutation: ({ type }: { type: string }) => type !== "selection",
});

export const rawElement = (tag: string, textContent = "") =>
  Object.assign(document.createElement(tag), {
    className: "raw-markdown",
    title: "Markdown, exported as it stands",
    textContent,
  });

export const rawInline = createInlineContentSpec(
  { type: "rawInline", propSchema: { markdown: text, within: text }, content: "none" },
  { render: ({ props }) => objectView(rawElement("span", props.markdown)) },
);

export const footnote = createInlineContentSpec(
  { type: "footnote", propSchema: { markdown: text }, content: "none" },
  {
    render({ props }, _update, editor, _node, position) {
      const mark = Object.assign(document.createElement("sup"), {
        className: "footnote-mark",
        role: "doc-noteref",
        title: props.markdown,
      });
      return objectView(mark, FootnoteMarks.of(editor).show(mark, position));
    },
    // Other programs have no footnotes to paste into, so they get the note in brackets.
    toExternalHTML: ({ props }) => ({
      dom: Object.assign(document.createElement("span"), { textContent: ` [${props.markdown}]` }),
    }),
  },
);
