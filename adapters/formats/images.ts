import { createHash } from "node:crypto";
import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { imageSize } from "image-size";
import type { Root } from "mdast";
import type { OutsideFile } from "../../application/contracts/transfers.ts";
import type { ReadOutsideFile } from "../../application/storage/ports.ts";
import { ok, refuse, type Result } from "../../domain/result.ts";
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

/** Undefined for an address that is no path on this computer, such as one on another system's drive. */
function pathOf(url: string): string | undefined {
  const path = decodePath(url).replaceAll("\\", "/");
  if (!URL.canParse(path) || isAbsolute(path)) return path;
  try {
    return fileURLToPath(url);
  } catch {
    return undefined;
  }
}

const OUTSIDE = refuse("outside", "That image is outside the folder.");

async function load(url: string, file: OutsideFile, readFile: ReadOutsideFile): Promise<Result<Uint8Array>> {
  if (isEmbedded(url)) {
    const comma = url.indexOf(",");
    return url.slice(0, comma).endsWith(";base64")
      ? ok(Buffer.from(url.slice(comma), "base64"))
      : ok(Buffer.from(decodePath(url.slice(comma + 1))));
  }
  const given = pathOf(url);
  if (given === undefined) return OUTSIDE;
  const folder = file.folder ?? dirname(file.path);
  const path = isAbsolute(given) ? given : join(dirname(file.path), given);
  if (!resolve(path).startsWith(join(resolve(folder), sep))) return OUTSIDE;
  return readFile({ name: url, path }, MAX_IMAGE_BYTES, folder);
}

/**
 * Gathers the images that are inside the file, or in the folder that it came from, and points the tree at their
 * stored names. Nothing is fetched, and a path that is not an image is never copied.
 */
export async function gatherImages(
  root: Root,
  file: OutsideFile,
  readFile: ReadOutsideFile,
  report: Report,
): Promise<Attachment[]> {
  const images = new Map<string, Attachment>();
  const nodes = nodesOf(root, "image");
  for (const [url, uses] of Map.groupBy(nodes, (node) => node.url)) {
    const read = await load(url, file, readFile);
    const image = read.ok && asStoredImage(read.value);
    if (image) {
      images.set(image.path, image);
      for (const node of uses) node.url = image.path;
    } else if (isRemote(url)) report.note("Images on the web were not fetched", url);
    else if (!read.ok && read.code === "outside")
      report.note(
        "Images outside the folder were not copied. To bring them, import a folder that holds them too",
        url,
      );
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
