import { createHash } from "node:crypto";
import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { imageSize } from "image-size";
import type { Image, Root } from "mdast";
import type { OutsideFile } from "../../../application/contracts/library.ts";
import type { ReadOutsideFile } from "../../../application/storage/library/ports.ts";
import { IMAGE_TYPES, isRemote, type Attachment } from "../../../domain/library/transfer/image.ts";
import { MAX_IMAGE_BYTES } from "../../../domain/library/transfer/limits.ts";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { nodesOf, rewrite, textNode } from "../mdast/tree.ts";
import type { Picture } from "./crop-image.ts";

declare module "mdast" {
  interface ImageData {
    picture?: Picture;
  }
}

/** No picture is shown wider than a page's text. */
const PAGE_WIDTH_PX = 600;
const SIZE_TOLERANCE = 0.1;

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

export function decodePath(url: string): string {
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

function noteLostLook({ alt, data }: Image, bytes: Uint8Array, report: ConversionReport): void {
  if (!data?.picture) return;
  const { widthPx, isShaped, crop, degrees, flip } = data.picture;
  const ratio = Math.min(widthPx, PAGE_WIDTH_PX) / Math.min(measureImage(bytes)!.width, PAGE_WIDTH_PX);
  if (Math.abs(ratio - 1) > SIZE_TOLERANCE)
    report.note("Pictures lost the size that they were given", alt ?? "");
  if (isShaped) report.note("Pictures that were cut to a shape now show their corners", alt ?? "");
  if (crop ? degrees % 90 : degrees % 360 || flip.horizontal || flip.vertical)
    report.note("Pictures are no longer turned or mirrored", alt ?? "");
}

/**
 * Gathers the images that are inside the file, or in the folder that it came from, and points the tree at their
 * stored names. Nothing is fetched, and a path that is not an image is never copied.
 */
export async function gatherImages(
  root: Root,
  file: OutsideFile,
  readFile: ReadOutsideFile,
  report: ConversionReport,
): Promise<Attachment[]> {
  const images = new Map<string, Attachment>();
  const nodes = nodesOf(root, "image");
  const uncropped = new Set<Image>();
  const asShown = ({ url, data }: Image) => (data?.picture?.crop ? JSON.stringify(data.picture) + url : url);
  for (const uses of Map.groupBy(nodes, asShown).values()) {
    const { url, alt, data: { picture } = {} } = uses[0]!;
    const read = await load(url, file, readFile);
    let bytes = read.ok ? read.value : undefined;
    if (bytes && picture?.crop)
      bytes = await (await import("./crop-image.ts")).cropImage(bytes, picture.crop, picture);
    const image = bytes && asStoredImage(bytes);
    if (image) {
      images.set(image.path, image);
      if (picture?.crop) report.note("Cropped pictures were cut down to the part that was shown", alt ?? "");
      for (const node of uses) {
        node.url = image.path;
        noteLostLook(node, image.bytes, report);
      }
    } else if (picture?.crop) for (const node of uses) uncropped.add(node);
    else if (isRemote(url)) report.note("Images on the web were not fetched", url);
    else if (!read.ok && read.code === "outside")
      report.note(
        "Images outside the folder were not copied. To bring them, import a folder that holds them too",
        url,
      );
    else if (!isEmbedded(url))
      report.note("Images that were not found beside the file keep their addresses", url);
  }
  // Even its address would lead to the part that was cut away.
  if (uncropped.size > 0)
    dropImages(
      root,
      report,
      "Cropped pictures that Scribe cannot crop were left out, so that the hidden part stays hidden",
      uncropped,
    );
  if (nodes.some(({ url }) => isEmbedded(url)))
    dropImages(root, report, "Images that are too large or of a kind that Scribe cannot show were left out");
  return [...images.values()];
}

/** Leaves each one's description in its place. Unless told which, it drops those that are embedded. */
export function dropImages(root: Root, report: ConversionReport, what: string, chosen?: Set<Image>): void {
  rewrite(root, (node) => {
    if (node.type !== "image" || !(chosen?.has(node) ?? isEmbedded(node.url))) return undefined;
    report.note(what, node.alt ?? "");
    return node.alt ? [textNode(node.alt)] : [];
  });
}
