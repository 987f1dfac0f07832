import type { Paragraph, Root } from "mdast";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { cleanText } from "../markdown/markdown.ts";
import { paragraphOfLines } from "../mdast/tree.ts";

/** Mail programs and Project Gutenberg wrap lines between these lengths. */
const [WRAP_FROM, WRAP_TO] = [55, 100];

const isWrapped = (lines: string[]): boolean =>
  lines.every(
    ({ length }, index) => length <= WRAP_TO && (length >= WRAP_FROM || index === lines.length - 1),
  );

function paragraphsOf(lines: string[], isWholeText: boolean, report: ConversionReport): Paragraph[] {
  if (isWholeText || lines.some(({ length }) => length > WRAP_TO))
    return lines.map((line) => paragraphOfLines([line]));
  if (lines.length > 1 && isWrapped(lines)) {
    report.note("Wrapped lines were joined into paragraphs");
    return [paragraphOfLines([lines.join("\n")])];
  }
  return [paragraphOfLines(lines)];
}

/** Nothing in plain text is markup. All that has to be decided here is where its paragraphs end. */
export function readText(text: string, report: ConversionReport): Root {
  // The groups of lines, with the space that parts them in between.
  const parts = cleanText(text)
    .trim()
    .split(/(\n\s*\n)/);
  const children = parts.flatMap((group, index) => {
    if (index % 2 === 1) return [];
    const lines = group.split("\n").map((line) => line.trim());
    const paragraphs = paragraphsOf(lines, parts.length === 1, report);
    const blanksBefore = index > 0 ? parts[index - 1]!.split("\n").length - 2 : 0;
    paragraphs[0]!.data = { layout: { blanksBefore } };
    return paragraphs;
  });
  return { type: "root", children };
}
