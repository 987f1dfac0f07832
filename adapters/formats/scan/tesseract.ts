import type { Canvas } from "@napi-rs/canvas";
import Tesseract from "tesseract.js";
import {
  hasRealWord,
  isLegible,
  runsOfLine,
  wordsIn,
  type SeenLine,
} from "../../../domain/library/scan/recognised-words.ts";
import type { RecognisedPage } from "../../../domain/library/scan/scanned-pages.ts";
import { inkOf } from "./ink.ts";
import { turned, type PageImage } from "./page-image.ts";

/** Where the recogniser's script and its English are. Nothing is downloaded. */
export interface TesseractFiles {
  workerPath: string;
  langPath: string;
}

export type TesseractWorker = () => Promise<Tesseract.Worker>;

/** So many words that make no sense are writing of some kind, and not specks. */
const ILLEGIBLE_WORDS = 15;
/** Tried in this order on a page that makes no sense as it lies. */
const QUARTER_TURNS = [0, 2, 1, 3];

export function startTesseract(files: TesseractFiles): Promise<Tesseract.Worker> {
  // If its files are missing it never settles, and only tells the handler.
  return new Promise((resolve, reject) => {
    const options = { ...files, cacheMethod: "none", errorHandler: reject };
    Tesseract.createWorker("eng", Tesseract.OEM.LSTM_ONLY, options).then(resolve, reject);
  });
}

function seenLine({ baseline, rowAttributes: row, words }: Tesseract.Line, dotsPerPoint: number): SeenLine {
  const points = (dots: number) => Math.round((10 * dots) / dotsPerPoint) / 10;
  const across = ({ x0, x1 }: Tesseract.Bbox) => ({ left: points(x0), right: points(x1) });
  return {
    baseline: points((baseline.y0 + baseline.y1) / 2),
    xHeight: points(row.rowHeight - row.ascenders - Math.abs(row.descenders)),
    words: words.map(({ confidence, bbox, symbols }) => ({
      confidence,
      ...across(bbox),
      letters: symbols.map(({ text, bbox: box }) => {
        // The baseline may still slope, and heights are reckoned from its middle.
        const slope = (baseline.y1 - baseline.y0) / (baseline.x1 - baseline.x0 || 1);
        const drop = slope * (box.x0 - (baseline.x0 + baseline.x1) / 2);
        return { text, ...across(box), top: points(box.y0 - drop), bottom: points(box.y1 - drop) };
      }),
    })),
  };
}

async function readAsItLies(worker: TesseractWorker, canvas: Canvas, dotsPerPoint: number) {
  const ink = inkOf(canvas);
  const options = {
    rotateAuto: true,
    // By default it reads straight across two columns.
    tessedit_pageseg_mode: Tesseract.PSM.AUTO,
    user_defined_dpi: "300",
    debug_file: "/dev/null",
  };
  const result = ink && (await (await worker()).recognize(ink, options, { blocks: true, text: false }));
  const blocks = (result?.data.blocks ?? []).map(({ paragraphs }) =>
    paragraphs.flatMap(({ lines }) => lines.map((line) => ({ line, seen: seenLine(line, dotsPerPoint) }))),
  );
  // It can read a line that runs down the page, but gives no true place for it.
  const isUpright = ({ bbox }: Tesseract.Line) => bbox.x1 - bbox.x0 > (bbox.y1 - bbox.y0) / 3;
  const lines = blocks
    .map((block) => block.filter(({ line }) => isUpright(line)).map(({ seen }) => seen))
    .filter(isLegible)
    .flat();
  const legible = hasRealWord(lines) ? lines : [];
  const read = wordsIn(legible).length;
  const unread = wordsIn(blocks.flat().map(({ seen }) => seen)).length - read;
  const page: RecognisedPage = {
    width: canvas.width / dotsPerPoint,
    height: canvas.height / dotsPerPoint,
    runs: legible.flatMap(runsOfLine),
    hasIllegible: unread >= ILLEGIBLE_WORDS,
  };
  return { page, makesSense: !page.hasIllegible || read > unread };
}

/** A blank page never asks for the `worker`. */
export async function recognisePage(
  worker: TesseractWorker,
  { canvas, dotsPerPoint }: PageImage,
): Promise<RecognisedPage> {
  let asItLay: RecognisedPage | undefined;
  for (const quarters of QUARTER_TURNS) {
    const { page, makesSense } = await readAsItLies(
      worker,
      quarters ? turned(canvas, quarters) : canvas,
      dotsPerPoint,
    );
    if (makesSense && (!asItLay || page.runs.length > asItLay.runs.length))
      return quarters ? { ...page, wasTurned: true } : page;
    asItLay ??= page;
  }
  return asItLay!;
}
