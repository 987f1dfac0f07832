import type { Root, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { textNode } from "../mdast/tree.ts";

const STAND_IN = "\uE000";
const STAND_INS = /\uE000(\d+)/g;

/** Lines between blank lines that start like prose and hold nothing that could be markup. */
const PLAIN_LINES = /(?<=\n\n)(?:[\p{L}“‘"][^\n\0\t\\*_[\]<>&`$~|]*\n\n){1,500}/gu;

/** Most of a book has no markup, and the parser is slow on each paragraph, so runs of those go around it. */
export function skippingPlainLines(text: string, parse: (text: string) => Root): Root {
  if (text.includes(STAND_IN) || /&#(x0*e000|0*57344);/i.test(text)) return parse(text);
  const runs: string[] = [];
  const root = parse(text.replace(PLAIN_LINES, (run) => `${STAND_IN}${runs.push(run.slice(0, -2)) - 1}\n\n`));
  const restored = (value: string) => value.replace(STAND_INS, (_, index: string) => runs[Number(index)]!);

  root.children = root.children.flatMap((node): RootContent | RootContent[] => {
    const first = node.type === "paragraph" ? node.children[0] : undefined;
    if (first?.type !== "text" || !first.value.startsWith(STAND_IN)) return node;
    return restored(first.value)
      .split("\n\n")
      .map((line) => ({ type: "paragraph", children: [textNode(line.replace(/(?<! ) +$/, ""))] }));
  });
  // Any other run was inside code, HTML, maths or front matter.
  visit(root, (node) => {
    if ("value" in node) node.value = restored(node.value);
  });
  return root;
}
