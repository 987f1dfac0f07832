import type { PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { PageOfRuns, TextRun } from "../../../domain/library/layout/text-run.ts";

/** A dozen pages of a broadsheet newspaper. */
export const MAX_PAGE_CHARACTERS = 500_000;

type Items = Awaited<ReturnType<PDFPageProxy["getTextContent"]>>["items"];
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

/** Undefined as soon as there is too much, which a small file can unpack to. */
async function itemsOf(page: PDFPageProxy): Promise<Items | undefined> {
  const reader = (page.streamTextContent() as ReadableStream<{ items: Items }>).getReader();
  const items: Items = [];
  let characters = 0;
  for (let read; !(read = await reader.read()).done;) {
    for (const item of read.value.items) {
      items.push(item);
      if ("str" in item) characters += item.str.length;
    }
    if (characters <= MAX_PAGE_CHARACTERS) continue;
    await reader.cancel(new Error("The page has too much text."));
    return undefined;
  }
  return items;
}

/** A page's text, turned so that most of it reads from left to right. Columns of Japanese become lines. */
export async function runsOf(page: PDFPageProxy): Promise<PageOfRuns | "too-long"> {
  const items = await itemsOf(page);
  if (!items) return "too-long";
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
