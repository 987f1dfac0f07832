import type { Canvas } from "@napi-rs/canvas";

/** Taller than a line of type, so that every tile of a page of text shows some paper. */
const TILE_PX = 64;
/** Darker than this share of the paper round it, a pixel is ink. */
const INK_LEVEL = 0.6;
/** Fewer than a short word has. */
const MIN_INK_PX = 400;
/** A dark picture or border is not paper in shadow, and must not be brightened into noise. */
const DARKEST_PAPER = 64;

/**
 * The page in grey with its paper made white, as a PGM file. One threshold cannot part ink from paper in a
 * photograph that has a shadow across it. Undefined if the page is blank.
 */
export function inkOf(canvas: Canvas): Buffer | undefined {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const grey = new Uint8ClampedArray(width * height);
  const columns = Math.ceil(width / TILE_PX);
  const paper = new Uint8Array(columns * Math.ceil(height / TILE_PX)).fill(DARKEST_PAPER);
  const tileOf = (x: number, y: number) => Math.floor(y / TILE_PX) * columns + Math.floor(x / TILE_PX);

  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at++) {
      grey[at] = 0.3 * data[4 * at]! + 0.59 * data[4 * at + 1]! + 0.11 * data[4 * at + 2]!;
      paper[tileOf(x, y)] = Math.max(paper[tileOf(x, y)]!, grey[at]!);
    }
  let ink = 0;
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at++) {
      const level = grey[at]! / paper[tileOf(x, y)]!;
      grey[at] = 255 * level;
      if (level < INK_LEVEL) ink++;
    }
  return ink < MIN_INK_PX
    ? undefined
    : Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), new Uint8Array(grey.buffer)]);
}
