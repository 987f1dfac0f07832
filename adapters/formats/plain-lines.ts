import type { Root } from "mdast";
import { visit } from "unist-util-visit";

const STAND_IN = "\uE000";
const STAND_INS = /\uE000(\d+)/g;

/** A line between blank lines that starts like prose and holds nothing that could be markup. */
const PLAIN_LINE = /(?<=\n\n)[\p{L}“‘"][^\n\0\\*_[\]<>&`$~|]{40,}(?<!\s)(?= *\n\n)/gu;

/** Most of a book has no markup, and the parser's cost is by the character, so such lines go around it. */
export function skippingPlainLines(text: string, parse: (text: string) => Root): Root {
  if (text.includes(STAND_IN) || /&#(x0*e000|0*57344);/i.test(text)) return parse(text);
  const lines: string[] = [];
  const root = parse(text.replace(PLAIN_LINE, (line) => STAND_IN + (lines.push(line) - 1)));
  // Such a line is a paragraph, or is inside code, HTML, maths or front matter. Each keeps it as a value.
  visit(root, (node) => {
    if ("value" in node)
      node.value = node.value.replace(STAND_INS, (_, index: string) => lines[Number(index)]!);
  });
  return root;
}
