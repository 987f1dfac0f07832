import type { Parents, Root, RootContent } from "mdast";
import { frontMatterFence } from "../../../domain/library/transfer/front-matter.ts";
import { isFormula, isPhrase } from "../../../domain/manuscript/text/formula.ts";
import { FLOW_PARENTS } from "../mdast/tags.ts";
import { nodesOf, textNode } from "../mdast/tree.ts";
import { proseTags } from "./prose-tags.ts";
import { readTree, rewriteSource } from "./read-tree.ts";

/** Puts a backslash wherever another program would take this Markdown's prose for maths or for a tag. */
function escapeProse(markdown: string): string {
  if (!/<[a-z]|\$.*\$/is.test(markdown)) return markdown;
  const { root, text } = readTree(markdown);
  const texts = nodesOf(root, "text").filter(({ position, data }) => position && !data?.isEscaped);
  return rewriteSource(text, texts, (source) =>
    source.replace(/\\.|((?<!\s)\$(?!\d)|<(?=[a-z]))/gi, (found, sign) => (sign ? `\\${found}` : found)),
  );
}

const edge = (node: RootContent | undefined, at: number): string =>
  node?.type === "text" ? (node.value.at(at) ?? "") : "";

function asProse(value: string, before: string, after: string): string {
  const [, signs, inside = ""] = /^(\$+)(.*[^$])\1$/s.exec(value) ?? [];
  if (!signs) return value.startsWith("<") || value.startsWith("$") ? value : escapeProse(value);
  const isMaths = signs === "$" ? isFormula(inside, before, after) : !isPhrase(inside);
  const escaped = signs.replaceAll("$", "\\$");
  return isMaths ? value : escaped + escapeProse(inside) + escaped;
}

function blockAsProse(value: string): string {
  if (frontMatterFence(value)) return value;
  const between = /^---\n(.*)\n---$/s.exec(value)?.[1];
  if (between !== undefined) return `***\n\n${escapeProse(between).trim()}\n\n***`;
  return value.startsWith("<") ? value : escapeProse(value);
}

/**
 * Footnotes are Markdown as the writer typed it, and Scribe 0.1 stored some prose as raw Markdown: money as maths,
 * `<name>` as HTML, and what lay between two scene breaks as front matter. This makes all of it prose to any reader.
 */
export function keepRawProse(root: Root): Root {
  const tags = proseTags(root);
  function mend({ type, children }: Parents): void {
    for (const [index, node] of children.entries()) {
      if ("children" in node) mend(node);
      if (node.type !== "raw") continue;
      const isBlock = FLOW_PARENTS.includes(type);
      if (tags.has(node) && !isBlock) children[index] = textNode(node.value);
      else if (tags.has(node) || type === "footnoteDefinition") node.value = escapeProse(node.value);
      else if (isBlock) node.value = blockAsProse(node.value);
      else node.value = asProse(node.value, edge(children[index - 1], -1), edge(children[index + 1], 0));
    }
  }
  mend(root);
  return root;
}
