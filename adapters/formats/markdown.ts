import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { frontmatterFromMarkdown, frontmatterToMarkdown } from "mdast-util-frontmatter";
import { gfmFromMarkdown, gfmToMarkdown } from "mdast-util-gfm";
import { mathFromMarkdown, mathToMarkdown } from "mdast-util-math";
import { toMarkdown } from "mdast-util-to-markdown";
import { frontmatter } from "micromark-extension-frontmatter";
import { gfm } from "micromark-extension-gfm";
import { math } from "micromark-extension-math";

// In prose, a dollar sign is far more often money than mathematics.
const MATH = { singleDollarTextMath: false };

export const parseMarkdown = (text: string): Root =>
  fromMarkdown(text.replace(/\r\n?/g, "\n").normalize("NFC"), {
    extensions: [gfm(), frontmatter(), math(MATH)],
    mdastExtensions: [gfmFromMarkdown(), frontmatterFromMarkdown(), mathFromMarkdown()],
  });

export const writeMarkdown = (tree: Nodes): string =>
  toMarkdown(tree, {
    bullet: "-",
    extensions: [gfmToMarkdown(), frontmatterToMarkdown(), mathToMarkdown(MATH)],
  });
