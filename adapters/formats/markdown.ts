import type { Literal, Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { frontmatterFromMarkdown, frontmatterToMarkdown } from "mdast-util-frontmatter";
import { gfmFootnoteFromMarkdown, gfmFootnoteToMarkdown } from "mdast-util-gfm-footnote";
import { gfmStrikethroughFromMarkdown, gfmStrikethroughToMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableFromMarkdown, gfmTableToMarkdown } from "mdast-util-gfm-table";
import { gfmTaskListItemFromMarkdown, gfmTaskListItemToMarkdown } from "mdast-util-gfm-task-list-item";
import { mathFromMarkdown, mathToMarkdown, type InlineMath } from "mdast-util-math";
import { defaultHandlers, toMarkdown, type Handle, type Options } from "mdast-util-to-markdown";
import { frontmatter } from "micromark-extension-frontmatter";
import { gfmFootnote } from "micromark-extension-gfm-footnote";
import { gfmStrikethrough } from "micromark-extension-gfm-strikethrough";
import { gfmTable } from "micromark-extension-gfm-table";
import { gfmTaskListItem } from "micromark-extension-gfm-task-list-item";
import { math } from "micromark-extension-math";
import { dollarMaths, dollarMathsFromMarkdown } from "./dollar-maths.ts";
import { skippingPlainLines } from "./plain-lines.ts";
import { forScripts, pairTags, SCRIPT_TAGS, type Tagged } from "./tags.ts";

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

const MATH = { singleDollarTextMath: false };

export const cleanText = (text: string): string => text.replace(/\r\n?/g, "\n").normalize("NFC");

/** Bare addresses stay text, so that they are written back as they were typed. */
export function parseMarkdown(markdown: string): Root {
  const text = cleanText(markdown);
  // An opening rule that is never closed, or that a blank line follows, is only a rule.
  const hasFrontMatter = /^---[ \t]*\n(?!\n)/.test(text) && /\n---[ \t]*(\n|$)/.test(text);
  const options = {
    extensions: [
      gfmFootnote(),
      gfmStrikethrough({ singleTilde: false }),
      gfmTaskListItem(),
      dollarMaths,
      math(MATH),
      // Looking for tables reads every paragraph twice, and a table needs a bar.
      text.includes("|") ? gfmTable() : {},
      hasFrontMatter ? frontmatter() : {},
    ],
    mdastExtensions: [
      gfmFootnoteFromMarkdown(),
      gfmStrikethroughFromMarkdown(),
      gfmTableFromMarkdown(),
      gfmTaskListItemFromMarkdown(),
      dollarMathsFromMarkdown,
      mathFromMarkdown(),
      frontmatterFromMarkdown(),
    ],
  };
  const root = skippingPlainLines(text, (rest) => fromMarkdown(rest, options));
  if (/<su[pb]>/i.test(text)) pairTags(root, SCRIPT_TAGS);
  return root;
}

const doubleDollars = mathToMarkdown(MATH).handlers!.inlineMath!;

const verbatim: Handle = ({ value }: Literal, _parent, { stack }) =>
  stack.includes("tableCell") ? value.replace(/\\?\|/g, "\\|").replaceAll("\n", " ") : value;

const handlers: Options["handlers"] = {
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
  text: (node, parent, state, info) =>
    defaultHandlers
      .text(node, parent, state, info)
      // An underscore inside a word is never markup, and a backslash before it would break an address.
      .replace(/(?<=[\p{L}\p{N}])\\_(?=[\p{L}\p{N}])/gu, "_")
      // Only a sign that could close a formula is escaped, so "$5" stays as it is.
      .replace(/\\.|\$(?!\d)/g, (found, at: number, text: string) =>
        found === "$" && (text[at - 1] ?? info.before).trim() ? "\\$" : found,
      ),
  inlineMath: (node: InlineMath, parent, state, info) =>
    node.data?.source
      ? verbatim({ value: node.data.source }, parent, state, info)
      : doubleDollars(node, parent, state, info),
};

export const writeMarkdown = (tree: Nodes): string =>
  toMarkdown(tree, {
    bullet: "-",
    handlers,
    extensions: [
      gfmFootnoteToMarkdown(),
      gfmStrikethroughToMarkdown(),
      gfmTableToMarkdown(),
      gfmTaskListItemToMarkdown(),
      mathToMarkdown(MATH),
      frontmatterToMarkdown(),
    ],
  });

export const sourceOf = (node: Nodes): string => writeMarkdown(node).replace(/\n$/, "");
