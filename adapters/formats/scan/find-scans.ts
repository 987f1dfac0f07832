import { AnnotationMode, OPS } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { PageOfRuns } from "../../../domain/library/layout/text-run.ts";
import type { Scans } from "../../../domain/library/scan/scanned-pages.ts";
import type { Pdf } from "../pdf/open-pdf.ts";

/** With these options PDF.js decodes no picture, and leaves only the transform that would have placed it. */
export const WITHOUT_PICTURES = { maxImageSize: 0 };

/** Longer than any library's stamp. */
const MAX_STAMP_CHARACTERS = 500;
/** As shares of a page. Only a picture is drawn in a unit as large as the least. */
const COVER = { least: 0.005, scan: 0.5, whole: 0.9 };
/** So many shapes on a page with no text may be letters that were turned into outlines. */
const MANY_SHAPES = 50;
/** A page's drawing costs more to read than its text, so only some pages of text are looked at first. */
const PAGES_SAMPLED = 12;
const INVISIBLE = 3;
const NO_DRAWING = { cover: 0, shapes: 0, hidesText: false };

const areaOf = (matrix: ArrayLike<number> | null): number =>
  matrix ? Math.abs(matrix[0]! * matrix[3]! - matrix[1]! * matrix[2]!) : 1;

async function drawingOf(pdf: Pdf, number: number) {
  const page = await pdf.getPage(number);
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const [left, bottom, right, top] = page.view as [number, number, number, number];
  const saved: number[] = [];
  let unit = 1 / ((right - left) * (top - bottom));
  let [cover, coverOverText, shapes, hasText, isInvisible] = [0, 0, 0, false, false];
  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(unit);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) unit = saved.pop() ?? unit;
    if (operator === OPS.paintFormXObjectBegin) unit *= areaOf(args[0]);
    if (operator === OPS.constructPath) shapes++;
    if (operator === OPS.showText) hasText = true;
    if (operator === OPS.setTextRenderingMode && args[0] === INVISIBLE) isInvisible = true;
    if (operator !== OPS.transform) continue;
    unit *= areaOf(args);
    if (unit < COVER.least || fnArray[index + 1] === OPS.transform) continue;
    cover += unit;
    if (hasText) coverOverText += unit;
  }
  page.cleanup();
  return { cover, shapes, hidesText: (isInvisible && cover >= COVER.scan) || coverOverText >= COVER.whole };
}

/** A picture's dictionary is never compressed or encrypted. */
function hasPictures(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = file.indexOf("/Image"); at >= 0; at = file.indexOf("/Image", at + 1))
    if (!/\w/.test(file.toString("latin1", at + 6, at + 7))) return true;
  return false;
}

/** The PDF has to be open `WITHOUT_PICTURES`. A page on which nothing is drawn is no scan, nor is one that could not be read. */
export async function findScans(
  pdf: Pdf,
  bytes: Uint8Array,
  pages: (PageOfRuns | undefined)[],
): Promise<Scans> {
  const scans: Scans = { bare: [], layered: [] };
  const lengthOf = (page: number) =>
    pages[page - 1]!.runs.reduce((sum, { text }) => sum + text.trim().length, 0);
  async function classify(numbers: number[]): Promise<void> {
    for (const page of numbers) {
      const [length, { cover, shapes, hidesText }] = [
        lengthOf(page),
        await drawingOf(pdf, page).catch(() => NO_DRAWING),
      ];
      const isBare =
        length === 0
          ? cover > 0 || shapes >= MANY_SHAPES
          : length <= MAX_STAMP_CHARACTERS && cover >= COVER.scan;
      if (length > 0 && hidesText) scans.layered.push(page);
      else if (isBare) scans.bare.push(page);
    }
  }

  const mayHaveScans = hasPictures(bytes);
  const numbers = pages
    .map((_, index) => index + 1)
    .filter((page) => pages[page - 1] && (mayHaveScans || lengthOf(page) === 0));
  const { sparse = [], full = [] } = Object.groupBy(numbers, (page) =>
    lengthOf(page) > MAX_STAMP_CHARACTERS ? "full" : "sparse",
  );
  const step = Math.ceil(full.length / PAGES_SAMPLED);
  await classify([...sparse, ...full.filter((_, index) => index % step === 0)]);
  if (scans.layered.length > 0) await classify(full.filter((_, index) => index % step !== 0));
  return scans;
}
