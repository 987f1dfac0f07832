import type { Root, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { frontmatterFromMarkdown } from "mdast-util-frontmatter";
import { gfmFootnoteFromMarkdown } from "mdast-util-gfm-footnote";
import { gfmStrikethroughFromMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTaskListItemFromMarkdown } from "mdast-util-gfm-task-list-item";
import { mathFromMarkdown } from "mdast-util-math";
import { frontmatter } from "micromark-extension-frontmatter";
import { gfmFootnote } from "micromark-extension-gfm-footnote";
import { gfmStrikethrough } from "micromark-extension-gfm-strikethrough";
import { gfmTable } from "micromark-extension-gfm-table";
import { gfmTaskListItem } from "micromark-extension-gfm-task-list-item";
import { math } from "micromark-extension-math";
import { isPhrase } from "../../../domain/manuscript/text/formula.ts";
import { FLOW_PARENTS } from "../mdast/tags.ts";
import { rewrite, textNode } from "../mdast/tree.ts";
import { divFence } from "./div-fence.ts";
import { dollarMaths, dollarMathsFromMarkdown } from "./dollar-maths.ts";
import { escapesFromMarkdown } from "./escapes.ts";
import { BARE_TAG, proseTags } from "./prose-tags.ts";
import { wikilinks } from "./wikilinks.ts";

export const MATH = { singleDollarTextMath: false };

/** Extensions cost time on every line, so most are used only where the text could need them. */
const parse = (text: string, frontMatterFence?: string): Root =>
  fromMarkdown(text, {
    extensions: [
      gfmFootnote(),
      gfmStrikethrough({ singleTilde: false }),
      gfmTaskListItem(),
      dollarMaths,
      math(MATH),
      text.includes("|") ? gfmTable() : {},
      text.includes("[[") ? wikilinks : {},
      text.includes(":::") ? divFence : {},
      frontMatterFence ? frontmatter({ type: "yaml", fence: { open: "---", close: frontMatterFence } }) : {},
    ],
    mdastExtensions: [
      gfmFootnoteFromMarkdown(),
      gfmStrikethroughFromMarkdown(),
      gfmTableFromMarkdown(),
      gfmTaskListItemFromMarkdown(),
      dollarMathsFromMarkdown,
      mathFromMarkdown(),
      frontmatterFromMarkdown(),
      text.includes("\\") ? escapesFromMarkdown : {},
    ],
  });

/** Rewrites the source of some nodes, which are given in the text's order. */
export function rewriteSource(
  text: string,
  nodes: RootContent[],
  change: (source: string) => string,
): string {
  let [result, at] = ["", 0];
  for (const { position } of nodes) {
    const [from, to] = [position!.start.offset!, position!.end.offset!];
    result += text.slice(at, from) + change(text.slice(from, to));
    at = to;
  }
  return result + text.slice(at);
}

const TAG_OPENS_LINE = new RegExp(String.raw`^[> \t]*(?=${BARE_TAG})`, "gm");
const FIRST_PARAGRAPH = /^[^]*?(?=\n[> \t]*\n|$)/;
const DOLLARS_OPEN_LINE = /^([> \t]*)(\$\$+)(.*)/gm;

/** So that no line of it begins a block of HTML or maths. */
const asParagraphs = (source: string): string =>
  source.startsWith("$")
    ? source.replace(DOLLARS_OPEN_LINE, (line, indent: string, signs: string, rest: string) =>
        isPhrase(rest) ? indent + signs.replaceAll("$", "\\$") + rest : line,
      )
    : source.replace(FIRST_PARAGRAPH, (lines) => lines.replace(TAG_OPENS_LINE, "$&\\"));

/** Gives back as text the prose that was taken for HTML or maths, and lists the whole blocks that were. */
function takeProse(root: Root, text: string): RootContent[] {
  const tags = proseTags(root);
  const blocks: RootContent[] = [];
  const sourceOf = ({ position }: RootContent) => text.slice(position!.start.offset, position!.end.offset);
  rewrite(root, (node, parent) => {
    const isProse =
      (node.type === "html" && tags.has(node)) ||
      (node.type === "math" && isPhrase(` ${node.meta ?? ""}`)) ||
      (node.type === "inlineMath" && !node.data?.source && isPhrase(sourceOf(node)));
    if (!isProse) return undefined;
    if (FLOW_PARENTS.includes(parent.type)) return void blocks.push(node);
    return [{ ...textNode(sourceOf(node).replace(/\n[> \t]*/g, "\n")), position: node.position }];
  });
  return blocks;
}

/** The tree, and the text that its positions refer to, which may have gained backslashes. */
export function readTree(text: string, frontMatterFence?: string): { root: Root; text: string } {
  const root = parse(text, frontMatterFence);
  const blocks = /<[a-z]|\$\$/i.test(text) ? takeProse(root, text) : [];
  if (blocks.length === 0) return { root, text };

  const escaped = rewriteSource(text, blocks, asParagraphs);
  const reread = parse(escaped, frontMatterFence);
  takeProse(reread, escaped);
  return { root: reread, text: escaped };
}
