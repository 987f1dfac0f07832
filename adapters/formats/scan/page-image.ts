import { createCanvas, ImageData, loadImage, type Canvas, type Image } from "@napi-rs/canvas";
import { isTiff } from "../../../domain/library/scan/tiff.ts";
import { tiffPages } from "./picture-pages.ts";

/** Recognition is best near 300 dots to the inch. A page that claims an odd size is held to these. */
const DOTS_PER_POINT = 300 / 72;
const LONG_SIDE_PX = { least: 2_200, most: 4_200 };
/** More would only blur a small picture. */
const MAX_ENLARGEMENT = 2;
/** A picture says nothing of its paper, and is taken for a page of this length. */
const PICTURE_POINTS = 720;

export interface PageImage {
  canvas: Canvas;
  dotsPerPoint: number;
}

const within = (longSidePx: number): number =>
  Math.min(Math.max(longSidePx, LONG_SIDE_PX.least), LONG_SIDE_PX.most);

function whiteCanvas(width: number, height: number): Canvas {
  const canvas = createCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  const context = canvas.getContext("2d");
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas;
}

export async function drawPdfPage(bytes: Uint8Array, number: number, assets: string): Promise<PageImage> {
  const [{ withPdf }, { AnnotationMode }] = await Promise.all([
    import("../pdf/open-pdf.ts"),
    import("pdfjs-dist/legacy/build/pdf.mjs"),
  ]);
  return withPdf(bytes, assets, async (pdf) => {
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const longSide = Math.max(width, height);
    const scale = within(longSide * DOTS_PER_POINT) / longSide;
    const canvas = whiteCanvas(width * scale, height * scale);
    await page.render({
      canvas: canvas as never,
      viewport: page.getViewport({ scale }),
      annotationMode: AnnotationMode.DISABLE,
    }).promise;
    return { canvas, dotsPerPoint: scale };
  });
}

async function decodeTiff(bytes: Uint8Array, number: number): Promise<Canvas> {
  const { decodeImage, toRGBA8 } = (await import("utif2")).default;
  const page = (await tiffPages(bytes))[number - 1]!;
  decodeImage(Buffer.from(bytes), page);
  const canvas = createCanvas(page.width, page.height);
  const pixels = new ImageData(new Uint8ClampedArray(toRGBA8(page).buffer), page.width, page.height);
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas;
}

/** Upright, if the camera recorded how it was held. */
export async function drawPicture(bytes: Uint8Array, number: number): Promise<PageImage> {
  const picture: Image | Canvas = isTiff(bytes) ? await decodeTiff(bytes, number) : await loadImage(bytes);
  const longSide = Math.max(picture.width, picture.height);
  const scale = Math.min(within(longSide) / longSide, MAX_ENLARGEMENT);
  const canvas = whiteCanvas(picture.width * scale, picture.height * scale);
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return { canvas, dotsPerPoint: (longSide * scale) / PICTURE_POINTS };
}

/** Clockwise. */
export function turned(canvas: Canvas, quarters: number): Canvas {
  const { width, height } = canvas;
  const result = quarters % 2 ? createCanvas(height, width) : createCanvas(width, height);
  const context = result.getContext("2d");
  context.translate(result.width / 2, result.height / 2);
  context.rotate((quarters * Math.PI) / 2);
  context.drawImage(canvas, -width / 2, -height / 2);
  return result;
}
