import type { Literal, Nodes, Parents, Root } from "mdast";
import { frontmatterToMarkdown } from "mdast-util-frontmatter";
import { gfmFootnoteToMarkdown } from "mdast-util-gfm-footnote";
import { gfmStrikethroughToMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableToMarkdown } from "mdast-util-gfm-table";
import { gfmTaskListItemToMarkdown } from "mdast-util-gfm-task-list-item";
import { mathToMarkdown, type InlineMath } from "mdast-util-math";
import { defaultHandlers, toMarkdown, type Handle, type Options } from "mdast-util-to-markdown";
import { frontMatterFence } from "../../../domain/library/transfer/front-matter.ts";
import { forScripts, pairTags, SCRIPT_TAGS, type Tagged } from "../mdast/tags.ts";
import type { OwnNodeType } from "../mdast/tree.ts";
import { liftInlineNotes } from "./inline-notes.ts";
import { skippingPlainLines } from "./plain-lines.ts";
import { MATH, readTree } from "./read-tree.ts";
import { textHandler } from "./write-text.ts";

/** Markdown that is written out as it stands. */
export interface Raw extends Literal {
  type: "raw";
}

declare module "mdast" {
  interface RootContentMap {
    raw: Raw;
  }
  interface BlockContentMap {
    raw: Raw;
  }
  interface PhrasingContentMap {
    raw: Raw;
  }
}

export const cleanText = (text: string): string => text.replace(/\r\n?/g, "\n").normalize("NFC");

/** Bare addresses stay text, so that they are written back as they were typed. */
export function parseMarkdown(markdown: string): Root {
  const text = cleanText(markdown);
  const root = skippingPlainLines(text, (rest) => readTree(rest, frontMatterFence(text)).root);
  if (/<su[pb]>/i.test(text)) pairTags(root, SCRIPT_TAGS);
  if (text.includes("^[")) liftInlineNotes(root);
  return root;
}

const doubleDollars = mathToMarkdown(MATH).handlers!.inlineMath!;

const verbatim: Handle = ({ value }: Literal, _parent, { stack }) =>
  stack.includes("tableCell") ? value.replace(/\\?\|/g, "\\|").replaceAll("\n", " ") : value;

const handlers: NonNullable<Options["handlers"]> & Record<OwnNodeType, Handle> = {
  raw: verbatim,
  ...forScripts<Handle>(
    (tag) => (node: Tagged, _parent, state, info) =>
      `<${tag}>${state.containerPhrasing(node, { ...info, before: ">", after: "<" })}</${tag}>`,
  ),
  // A cell or a heading is one line, so only HTML can break it.
  break: (node, parent, state, info) =>
    state.stack.includes("tableCell") || state.stack.includes("headingAtx")
      ? "<br>"
      : defaultHandlers.break(node, parent, state, info),
  inlineMath: (node: InlineMath, parent, state, info) =>
    node.data?.source
      ? verbatim({ value: node.data.source }, parent, state, info)
      : doubleDollars(node, parent, state, info),
};

const write = (tree: Nodes, options: Options): string =>
  toMarkdown(tree, {
    bullet: "-",
    ...options,
    extensions: [
      gfmFootnoteToMarkdown(),
      gfmStrikethroughToMarkdown(),
      gfmTableToMarkdown(),
      gfmTaskListItemToMarkdown(),
      mathToMarkdown(MATH),
      frontmatterToMarkdown(),
    ],
  });

/** After a callout's title a plain line ending is enough, and a backslash would show in it. */
function endsCalloutTitle(node: Nodes, { children }: Parents): boolean {
  const [first] = children;
  if (first?.type !== "text" || !/^\[![\w-]+\][^\n]*$/.test(first.value)) return false;
  const at = children.findIndex(({ type }) => type === "break");
  return children[at] === node && children[at + 1]?.type !== "break";
}

const calloutBreak: Handle = (node, parent, state, info) =>
  state.stack.includes("blockquote") && parent?.type === "paragraph" && endsCalloutTitle(node, parent)
    ? "\n"
    : handlers.break!(node, parent, state, info);

/** What other dialects read, such as wikilinks and citations, is written as it stands. */
export const writeMarkdown = (tree: Nodes): string =>
  write(tree, {
    handlers: { ...handlers, text: textHandler(tree), break: calloutBreak },
    // An image's description is not a text node.
    unsafe: [{ character: "$", before: "\\S", after: "\\D", inConstruct: "label" }],
  });

/** Reads the tree's raw Markdown. Every sign in its text is escaped on the way, so text stays text. */
export const parseRaw = (tree: Root): Root =>
  parseMarkdown(write(tree, { handlers, unsafe: [{ character: "$", inConstruct: "phrasing" }] }));

export const sourceOf = (node: Nodes): string => writeMarkdown(node).replace(/\n$/, "");
