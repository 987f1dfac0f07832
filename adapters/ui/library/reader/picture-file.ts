import { isTiff, isTiffPage, sizeOfTiffPage } from "../../../../domain/library/scan/tiff.ts";

/** One page of a picture. `draw` is called when it comes near the view. */
export interface PicturePage {
  width: number;
  height: number;
  draw(context: CanvasRenderingContext2D): void;
  close?(): void;
}

/** No browser but Safari draws a TIFF, which may have many pages. */
async function pagesOfTiff(bytes: Uint8Array<ArrayBuffer>): Promise<PicturePage[]> {
  const { decode, decodeImage, toRGBA8 } = (await import("utif2")).default;
  const { buffer } = bytes.slice();
  return decode(buffer)
    .filter(isTiffPage)
    .map((tags) => ({
      ...sizeOfTiffPage(tags),
      draw(context) {
        // It keeps the pixels on what it is given.
        const page = { ...tags };
        decodeImage(buffer, page);
        const pixels = new Uint8ClampedArray(toRGBA8(page).buffer as ArrayBuffer);
        context.putImageData(new ImageData(pixels, page.width, page.height), 0, 0);
      },
    }));
}

export async function pagesOfPicture(bytes: Uint8Array<ArrayBuffer>): Promise<PicturePage[]> {
  if (isTiff(bytes)) return pagesOfTiff(bytes);
  // A bitmap, unlike a blob's address, cannot be opened as a page with Scribe's origin.
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const { width, height } = bitmap;
  return [{ width, height, draw: (context) => context.drawImage(bitmap, 0, 0), close: () => bitmap.close() }];
}
