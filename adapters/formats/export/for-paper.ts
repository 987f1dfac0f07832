import type { Nodes, RootContent } from "mdast";
import { toString } from "mdast-util-to-string";
import { STORED_IMAGE } from "../../../domain/library/transfer/image.ts";
import { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { readHtml } from "../html/read-html.ts";
import { measureImage } from "../import/images.ts";
import { BREAK_TAG, FLOW_PARENTS, pairTags, type Tags } from "../mdast/tags.ts";
import { byIdentifier, nodesOf, rewrite, textNode, type Notes } from "../mdast/tree.ts";
import type { Manuscript } from "./manuscript.ts";
import { separateNoteMarks } from "./note-marks.ts";

const TAGS: Tags = {
  u: "underline",
  i: "emphasis",
  em: "emphasis",
  b: "strong",
  strong: "strong",
  s: "delete",
  del: "delete",
};

export const isRightToLeft = (node: Nodes): boolean =>
  /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u.test(toString(node));

/** Reduces a manuscript to what a page can show, and reports the rest. Gives the footnotes. */
export function prepareForPaper({ root, images, report }: Manuscript, imageTypes: string[]): Notes {
  if (nodesOf(root, "html").length > 0) {
    rewrite(root, (node, parent) => {
      if (node.type !== "html" || !FLOW_PARENTS.includes(parent.type) || /^<!--.*-->$/s.test(node.value))
        return undefined;
      report.note("Blocks of HTML were reduced to their text", node.value);
      const [first, ...rest] = readHtml(node.value, new ConversionReport()).children;
      return first ? [{ ...first, data: node.data } as RootContent, ...rest] : [];
    });
    pairTags(root, TAGS);
  }

  const notes = byIdentifier(nodesOf(root, "footnoteDefinition"));
  const cited = new Set<string>();
  rewrite(root, (node) => {
    switch (node.type) {
      case "html":
        if (BREAK_TAG.test(node.value)) return [{ type: "break" }];
        report.note(
          node.value.startsWith("<!--") ? "Comments were left out" : "HTML tags were left out",
          node.value,
        );
        return [];
      case "math":
      case "inlineMath":
        report.note("Maths is shown as its TeX source", node.value);
        return [{ type: node.type === "math" ? "code" : "inlineCode", value: node.value }];
      case "link":
        return /^(https?|mailto):/i.test(node.url) ? undefined : node.children;
      case "image": {
        const bytes = images.get(node.url);
        if (bytes && imageTypes.includes(measureImage(bytes)?.type ?? "")) return undefined;
        const why = bytes ? "of a kind that this format cannot hold" : "that are not stored in the project";
        // One that is missing from the project's folder has been reported already.
        if (bytes || !STORED_IMAGE.test(node.url))
          report.note(`Images ${why} were replaced by their descriptions`, node.alt || node.url);
        return [textNode(`[${node.alt || node.url}]`)];
      }
      case "footnoteReference":
        cited.add(node.identifier);
        return undefined;
      case "footnoteDefinition":
        rewrite(node, (inner) => {
          if (inner.type !== "footnoteReference") return undefined;
          report.note("Notes on notes were set in brackets");
          return [textNode(` [${toString(notes.get(inner.identifier))}]`)];
        });
        return [];
      default:
        return node.type === "definition" || node.type === "yaml" ? [] : undefined;
    }
  });
  separateNoteMarks(root);
  for (const [identifier, note] of notes)
    if (!cited.has(identifier)) report.note("Footnotes that nothing cites were left out", toString(note));
  return notes;
}
