import { pageMarker } from "../../../domain/library/source/page-marker.ts";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { withPdf, type Pdf } from "./open-pdf.ts";
import { paragraphsOf, type Line } from "./page-text.ts";

const PAGES_A_NOTICE = 10;

export interface PdfPorts {
  pdfAssets: string;
  onPage: (page: number, of: number) => void;
}

/** Spells out ligatures, and makes sure that no text can pass for a page marker. */
const plain = (text: string): string =>
  text
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replaceAll("<!--", "<\\!--")
    .normalize("NFC")
    .trim();

async function linesOf(pdf: Pdf, pageNumber: number): Promise<Line[]> {
  const page = await pdf.getPage(pageNumber);
  const lines: Line[] = [];
  let line: Line | undefined;
  let longest = 0;
  for (const item of (await page.getTextContent()).items) {
    if (!("str" in item)) continue;
    const [, , , , x, y] = item.transform as number[];
    if (!line && item.str.trim()) {
      lines.push((line = { text: "", x: x!, y: y!, size: item.height }));
      longest = 0;
    }
    if (!line) continue;
    line.text += item.str;
    // The line's size and baseline are those of its main text, not of a raised number or an initial.
    if (item.str.trim().length > longest) {
      longest = item.str.trim().length;
      Object.assign(line, { y, size: item.height });
    }
    if (item.hasEOL) line = undefined;
  }
  page.cleanup();
  return lines.map((each) => ({ ...each, text: plain(each.text) })).filter(({ text }) => text);
}

/** The text of a PDF as Markdown, with a marker before each page. */
export async function readPdf(
  name: string,
  bytes: Uint8Array,
  report: ConversionReport,
  { pdfAssets, onPage }: PdfPorts,
): Promise<Result<string>> {
  const pages: Line[][] = [];
  try {
    await withPdf(bytes, pdfAssets, async (pdf) => {
      for (let number = 1; number <= pdf.numPages; number++) {
        if (number % PAGES_A_NOTICE === 0) onPage(number, pdf.numPages);
        pages.push(await linesOf(pdf, number));
      }
    });
  } catch (error) {
    return (error as Error).name === "PasswordException"
      ? refuse("encrypted", `${name} is encrypted with a password. Save a copy without one, and add that.`)
      : refuse("damaged", `${name} is damaged and cannot be read. Download or save it again.`);
  }

  const blank = pages.flatMap((lines, index) => (lines.length === 0 ? index + 1 : []));
  if (blank.length === pages.length)
    return refuse(
      "scanned",
      `${name} has no text: its pages are scanned images. Run text recognition (OCR) on it, and add the result.`,
    );
  for (const number of blank)
    report.note("Pages with no text, blank or scanned, cannot be searched or quoted", `page ${number}`);
  const markdown = paragraphsOf(pages).flatMap((paragraphs, index) => [pageMarker(index + 1), ...paragraphs]);
  return ok(`${markdown.join("\n\n")}\n`);
}
