import { createInlineContentSpec } from "@blocknote/core";
import type { Images } from "../../../../application/window/ports.ts";
import {
  INLINE_KINDS,
  type ObjectType,
  type PropsOf,
} from "../../../../domain/manuscript/document/inline-kinds.ts";
import type { FootnoteMarks } from "./footnote-numbers.ts";

const text = { default: "" };

/** A schema is shared by every editor, so what its objects need of their own is looked up here. */
export const objectsOfEditor = new WeakMap<object, { images: Images; marks: FootnoteMarks }>();

export const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
) => Object.assign(document.createElement(tag), properties);

export const rawElement = (
  tag: "p" | "pre" | "span",
  textContent = "",
  title = "Markdown, exported as it stands",
) => element(tag, { className: "raw-markdown", title, textContent });

export const HOW_TO_REPAIR = "To edit it, repair it in Settings, under Data";

/** An object has the properties of its kind, and one that carries any others. */
export function configOf<Type extends ObjectType>(type: Type) {
  const names = [...Object.keys(INLINE_KINDS[type].props.shape), "unknownJson"];
  const propSchema = Object.fromEntries(names.map((name) => [name, text]));
  return {
    type,
    propSchema: propSchema as Record<keyof PropsOf<Type>, typeof text>,
    content: "none" as const,
  };
}

export const rawInline = createInlineContentSpec(configOf("rawInline"), {
  render: ({ props }) => ({ dom: rawElement("span", props.markdown) }),
});

export const unknownInline = createInlineContentSpec(
  { type: "unknownInline", propSchema: { json: text, words: text }, content: "none" },
  {
    render: ({ props }) => ({ dom: rawElement("span", props.words, `Unknown to Scribe. ${HOW_TO_REPAIR}`) }),
  },
);

export const footnote = createInlineContentSpec(configOf("footnote"), {
  render({ props }, _update, editor, _node, position) {
    const mark = element("sup", { className: "footnote-mark", role: "note", title: props.markdown });
    return { dom: mark, destroy: objectsOfEditor.get(editor)!.marks.show(mark, position) };
  },
  // Other programs have no footnotes to paste into, so they get the note in brackets.
  toExternalHTML: ({ props }) => ({ dom: element("span", { textContent: ` [${props.markdown}]` }) }),
});
