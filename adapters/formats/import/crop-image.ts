import { Jimp } from "jimp";
import { MAX_CROP_MEGAPIXELS } from "../../../domain/library/transfer/limits.ts";

/** The fraction of a picture that is cut from each side. */
export type Crop = Record<"left" | "top" | "right" | "bottom", number>;

/** How a Word file shows a picture. */
export interface Picture {
  crop: Crop | undefined;
  /** NaN if the file does not say. */
  widthPx: number;
  /** Clockwise. */
  degrees: number;
  flip: { horizontal: boolean; vertical: boolean };
  isShaped: boolean;
}

const JPEG_QUALITY = 92;

/** Rounds inward, so that no pixel is kept that was partly hidden. */
function kept(length: number, before: number, after: number): [start: number, length: number] {
  const cut = (fraction: number) => Math.ceil(length * fraction - 0.01);
  return [Math.abs(cut(before)), length - cut(before) - cut(after)];
}

/**
 * A new image of only what was shown, without the metadata, which can hold a thumbnail of the whole.
 * Undefined if the image is of a kind that cannot be decoded, or is damaged or too large.
 */
export async function cropImage(
  bytes: Uint8Array,
  crop: Crop,
  { degrees, flip }: Picture,
): Promise<Uint8Array | undefined> {
  const limit = { maxResolutionInMP: MAX_CROP_MEGAPIXELS };
  try {
    // Word crops the pixels as stored, and records the camera's turn as its own. Others set a photograph upright first.
    const image = await Jimp.fromBuffer(Buffer.from(bytes), {
      exifRotate: degrees === 0,
      "image/jpeg": { ...limit, maxMemoryUsageInMB: 2048 },
      "image/png": limit,
      "image/gif": limit,
      "image/bmp": limit,
      "image/tiff": limit,
    });
    const [x, w] = kept(image.width, crop.left, crop.right);
    const [y, h] = kept(image.height, crop.top, crop.bottom);
    if (w < 1 || h < 1) return undefined;
    image
      .crop({ x, y, w, h })
      .flip(flip)
      .rotate(-90 * Math.round(degrees / 90));
    return image.mime === "image/jpeg"
      ? await image.getBuffer("image/jpeg", { quality: JPEG_QUALITY })
      : await image.getBuffer("image/png");
  } catch {
    return undefined;
  }
}
