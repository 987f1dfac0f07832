import type { Paragraph, PhrasingContent, Root } from "mdast";
import type { Report } from "../../domain/transfer/report.ts";
import { cleanText } from "./markdown.ts";
import { textNode } from "./tree.ts";

/** Mail programs and Project Gutenberg wrap lines between these lengths. */
const [WRAP_FROM, WRAP_TO] = [55, 100];

const isWrapped = (lines: string[]): boolean =>
  lines.every(
    ({ length }, index) => length <= WRAP_TO && (length >= WRAP_FROM || index === lines.length - 1),
  );

const paragraph = (children: PhrasingContent[]): Paragraph => ({ type: "paragraph", children });

/** Nothing in plain text is markup. All that has to be decided is where its paragraphs end. */
export function readText(text: string, report: Report): Root {
  const groups = cleanText(text)
    .split(/\n\s*\n/)
    .map((group) =>
      group
        .trim()
        .split("\n")
        .map((line) => line.trim()),
    )
    .filter(([first]) => first);
  const children = groups.flatMap((lines) => {
    if (groups.length === 1 || lines.some(({ length }) => length > WRAP_TO))
      return lines.map((line) => paragraph([textNode(line)]));
    if (lines.length > 1 && isWrapped(lines)) {
      report.note("Wrapped lines were joined into paragraphs");
      return paragraph([textNode(lines.join("\n"))]);
    }
    return paragraph(
      lines.flatMap((line): PhrasingContent[] => [{ type: "break" }, textNode(line)]).slice(1),
    );
  });
  return { type: "root", children };
}
