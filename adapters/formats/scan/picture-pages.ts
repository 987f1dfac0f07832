import { imageSize } from "image-size";
import type { IFD } from "utif2";
import { isTiff, isTiffPage, sizeOfTiffPage } from "../../../domain/library/scan/tiff.ts";
import { MAX_SCAN_MEGAPIXELS } from "../../../domain/library/transfer/limits.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";

export const tiffPages = async (bytes: Uint8Array): Promise<IFD[]> =>
  (await import("utif2")).default.decode(Buffer.from(bytes)).filter(isTiffPage);

/** A decoder gives what there is of a file that was cut short, and the rest of the page would be lost unnoticed. */
function isWhole(bytes: Uint8Array, type: string | undefined): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (type === "webp") return file.readUInt32LE(4) < file.length;
  // A thumbnail, near the start, has an end of its own.
  return file.includes(type === "png" ? "IEND" : "\xFF\xD9", file.length >> 1, "latin1");
}

async function pixelsOfPages(bytes: Uint8Array): Promise<number[]> {
  if (isTiff(bytes))
    return (await tiffPages(bytes)).map(sizeOfTiffPage).map(({ width, height }) => width * height);
  const { type, width, height } = imageSize(bytes);
  return isWhole(bytes, type) ? [width * height] : [];
}

/** Told without decoding a pixel. Only a TIFF has more than one. */
export async function countPicturePages(name: string, bytes: Uint8Array): Promise<Result<number>> {
  const pixels = await pixelsOfPages(bytes).catch((): number[] => []);
  if (pixels.length === 0 || pixels.includes(0))
    return refuse("damaged", `${name} is damaged and cannot be read. Scan or save it again.`);
  return pixels.some((count) => count > MAX_SCAN_MEGAPIXELS * 1e6)
    ? refuse(
        "too-large",
        `${name} has more than the ${MAX_SCAN_MEGAPIXELS} megapixels that Scribe reads. Save a smaller copy.`,
      )
    : ok(pixels.length);
}
