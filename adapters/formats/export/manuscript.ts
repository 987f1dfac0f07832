import { join } from "node:path";
import type { Root } from "mdast";
import type { ExportRequest } from "../../../application/contracts/converter.ts";
import type { ReadOutsideFile } from "../../../application/storage/library/ports.ts";
import { frontMatterFence } from "../../../domain/library/transfer/front-matter.ts";
import { STORED_IMAGE, storedImagesIn } from "../../../domain/library/transfer/image.ts";
import { MAX_IMAGE_BYTES } from "../../../domain/library/transfer/limits.ts";
import { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { parseRaw } from "../markdown/markdown.ts";
import { documentsToMdast } from "../mdast/blocks-to-mdast.ts";
import { inlineReferences, nodesOf } from "../mdast/tree.ts";

declare module "mdast" {
  interface Data {
    /** Set on the first node of each document after the first. */
    startsPage?: boolean;
  }
}

/** What every writer is given. */
export interface Manuscript {
  title: string;
  root: Root;
  /** The stored images that the text shows, by address. */
  images: Map<string, Uint8Array>;
  report: ConversionReport;
}

/** Raw Markdown, footnotes included, has to be understood before it can be set in another format. */
function understood(tree: Root): Root {
  if (nodesOf(tree, "raw").length === 0) return tree;
  const root = parseRaw(tree);
  inlineReferences(root);
  return root;
}

export async function assembleManuscript(
  { title, documents, workspace }: ExportRequest,
  isMarkdown: boolean,
  readFile: ReadOutsideFile,
): Promise<Manuscript> {
  const report = new ConversionReport();
  const trees = documentsToMdast(documents, report).filter(({ children }) => children.length > 0);
  const children = trees.flatMap((tree, index) => {
    const [first] = tree.children;
    if (first?.type === "raw" && frontMatterFence(first.value) && (index > 0 || !isMarkdown)) {
      report.note(
        isMarkdown ? "Front matter after the first document's was left out" : "Front matter was left out",
        first.value.replaceAll("---", ""),
      );
      tree.children.shift();
    }
    const nodes = (isMarkdown ? tree : understood(tree)).children;
    if (index > 0 && nodes[0]) nodes[0].data = { ...nodes[0].data, startsPage: true };
    return nodes;
  });
  const root: Root = { type: "root", children };

  if (!isMarkdown)
    for (const { value } of nodesOf(root, "text"))
      for (const [comment] of value.matchAll(/%%[^%]+(?:%%)?/g))
        report.note("Comments between %% signs are shown like any other text", comment);

  const images = new Map<string, Uint8Array>();
  const inRaw = nodesOf(root, "raw").flatMap(({ value }) => storedImagesIn(value));
  const shown = nodesOf(root, "image").map(({ url }) => url);
  for (const url of new Set([...shown.filter((each) => STORED_IMAGE.test(each)), ...inRaw])) {
    const read = await readFile({ name: url, path: join(workspace, url) }, MAX_IMAGE_BYTES);
    if (read.ok) images.set(url, read.value);
    else report.note("Images that are missing from the project's folder were left out", url);
  }
  return { title, root, images, report };
}
