import type { PhrasingContent, Root, RootContent } from "mdast";
import { STYLE_OF } from "./inlines-to-mdast.ts";
import { rewrite } from "./tree.ts";

const BLOCKS = new Set([
  "paragraph",
  "heading",
  "blockquote",
  "list",
  "listItem",
  "table",
  "tableRow",
  "tableCell",
  "code",
  "thematicBreak",
]);
const RUNS_OF_TEXT = new Set(["paragraph", "heading", "tableCell", "link", ...Object.keys(STYLE_OF)]);

/** HTML and Word let a block stand inside a run of text, such as a cell. Markdown does not, so each becomes a line. */
function asLines(nodes: RootContent[]): PhrasingContent[] {
  return nodes.flatMap((node, index): PhrasingContent[] => {
    const isBlock = BLOCKS.has(node.type);
    const gap: PhrasingContent[] =
      index > 0 && (isBlock || BLOCKS.has(nodes[index - 1]!.type)) ? [{ type: "break" }] : [];
    if (!isBlock) return [...gap, node as PhrasingContent];
    if (node.type === "code") return [...gap, { type: "inlineCode", value: node.value }];
    return "children" in node ? [...gap, ...asLines(node.children)] : gap;
  });
}

const isBlank = (node: RootContent): boolean =>
  node.type === "paragraph" &&
  node.children.every((child) => child.type === "break" || (child.type === "text" && !child.value.trim()));

/** Makes a tree that came from another format into one that Markdown could have given. */
export function tidy(root: Root): Root {
  rewrite(root, (node) => {
    if (node.type === "text") node.value = node.value.replaceAll("\t", " ");
    if ("value" in node) node.value = node.value.normalize("NFC");
    if (RUNS_OF_TEXT.has(node.type) && "children" in node) node.children = asLines(node.children);
    // Bold within bold is only bold.
    if (node.type in STYLE_OF && "children" in node)
      rewrite(node, (inner) => (inner.type === node.type ? inner.children : undefined));
    return isBlank(node) ? [] : undefined;
  });
  return root;
}
