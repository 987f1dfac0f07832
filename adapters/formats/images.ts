import { createHash } from "node:crypto";
import { dirname, isAbsolute, join } from "node:path";
import { imageSize } from "image-size";
import type { Root } from "mdast";
import type { ReadOutsideFile } from "../../application/storage/ports.ts";
import { IMAGE_TYPES, isRemote, type Attachment } from "../../domain/transfer/image.ts";
import { MAX_IMAGE_BYTES } from "../../domain/transfer/limits.ts";
import type { Report } from "../../domain/transfer/report.ts";
import { nodesOf, rewrite, textNode } from "./tree.ts";

/** Undefined unless the bytes are an image of a kind that Scribe shows. */
export function measureImage(bytes: Uint8Array): { type: string; width: number; height: number } | undefined {
  try {
    const { type = "", width, height } = imageSize(bytes);
    return IMAGE_TYPES[type] && bytes.length <= MAX_IMAGE_BYTES ? { type, width, height } : undefined;
  } catch {
    return undefined;
  }
}

export function asStoredImage(bytes: Uint8Array): Attachment | undefined {
  const type = measureImage(bytes)?.type;
  const digest = createHash("sha256").update(bytes).digest("hex").slice(0, 32);
  return type ? { path: `images/${digest}.${type}`, bytes } : undefined;
}

const isEmbedded = (url: string) => url.startsWith("data:");

function decodePath(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

/**
 * Gathers the images that are inside the file or beside it, and points the tree at their stored names.
 * Nothing is fetched, and a path that is not an image is never copied.
 */
export async function gatherImages(
  root: Root,
  filePath: string,
  readFile: ReadOutsideFile,
  report: Report,
): Promise<Attachment[]> {
  async function load(url: string): Promise<Uint8Array | undefined> {
    const comma = url.indexOf(",");
    if (isEmbedded(url))
      return url.slice(0, comma).endsWith(";base64")
        ? Buffer.from(url.slice(comma), "base64")
        : Buffer.from(decodePath(url.slice(comma + 1)));
    const path = decodePath(url).replaceAll("\\", "/");
    if (isAbsolute(path) || URL.canParse(path)) return undefined;
    const read = await readFile({ name: url, path: join(dirname(filePath), path) }, MAX_IMAGE_BYTES);
    return read.ok ? read.value : undefined;
  }

  const images = new Map<string, Attachment>();
  const nodes = nodesOf(root, "image");
  for (const [url, uses] of Map.groupBy(nodes, (node) => node.url)) {
    const bytes = await load(url);
    const image = bytes && asStoredImage(bytes);
    if (image) {
      images.set(image.path, image);
      for (const node of uses) node.url = image.path;
    } else if (isRemote(url)) report.note("Images on the web were not fetched", url);
    else if (!isEmbedded(url))
      report.note("Images that were not found beside the file keep their addresses", url);
  }
  if (nodes.some(({ url }) => isEmbedded(url)))
    dropEmbeddedImages(
      root,
      report,
      "Images that are too large or of a kind that Scribe cannot show were left out",
    );
  return [...images.values()];
}

/** Leaves each one's description in its place. */
export function dropEmbeddedImages(root: Root, report: Report, what: string): void {
  rewrite(root, (node) => {
    if (node.type !== "image" || !isEmbedded(node.url)) return undefined;
    report.note(what, node.alt ?? "");
    return node.alt ? [textNode(node.alt)] : [];
  });
}
