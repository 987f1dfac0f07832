import type { PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { PageOfRuns, TextRun } from "../../../domain/library/layout/text-run.ts";

type Matrix = [number, number, number, number, number, number];

/** TeX's bitmap fonts name no characters, so these arrive as the codes that they have in its usual encoding. */
const TEX_CODES: Record<number, string> = {
  0x10: "“",
  0x11: "”",
  0x12: "„",
  0x13: "«",
  0x14: "»",
  0x15: "–",
  0x16: "—",
  0x1b: "ff",
  0x1c: "fi",
  0x1d: "fl",
  0x1e: "ffi",
  0x1f: "ffl",
};
/** The lines of a crooked scan still count as upright. */
const MAX_SLANT = 0.1;

const spelledOut = (text: string): string =>
  /\p{L}/u.test(text) ? text.replace(/\p{Cc}/gu, (code) => TEX_CODES[code.charCodeAt(0)] ?? code) : text;

/** A page's text, turned so that most of it reads from left to right. Columns of Japanese become lines. */
export async function runsOf(page: PDFPageProxy): Promise<PageOfRuns> {
  const { items } = await page.getTextContent();
  const weights = [0, 0, 0, 0];
  const texts = items.flatMap((item) => {
    if (!("str" in item) || !item.str.trim()) return [];
    const [a, b, c, d, x, y] = item.transform as Matrix;
    const isColumn = item.dir === "ttb";
    const isMirrored = a * d < b * c && d > 0;
    const quarters = (isMirrored ? 0 : Math.atan2(b, a)) / (Math.PI / 2) - Number(isColumn);
    const turn =
      Math.abs(quarters - Math.round(quarters)) < MAX_SLANT ? (Math.round(quarters) + 4) % 4 : undefined;
    if (turn !== undefined) weights[turn]! += item.str.length;
    // The height at right angles to the baseline, which slanted type does not add to.
    const size = Math.abs(a * d - b * c) / Math.hypot(a, b);
    return { text: spelledOut(item.str), x, y, width: isColumn ? item.height : item.width, size, turn };
  });
  const upright = weights.indexOf(Math.max(...weights));
  const { width, height, transform } = page.getViewport({ scale: 1, rotation: 90 * upright });
  const [a, b, c, d, e, f] = transform as Matrix;
  const [runs, turned]: [TextRun[], string[]] = [[], []];
  for (const { turn, text, x, y, width: length, size } of texts) {
    if (turn === upright)
      runs.push({ text, x: a * x + c * y + e, y: b * x + d * y + f, width: length, size });
    else turned.push(text);
  }
  return { width, height, rotation: runs.length > 0 ? 90 * upright : page.rotate, runs, turned };
}
