import { statedTitle } from "../../../domain/library/layout/printed-title.ts";
import type { PageOfRuns } from "../../../domain/library/layout/text-run.ts";
import { MAX_DOCUMENT_CHARACTERS, tooLong } from "../../../domain/library/transfer/limits.ts";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { emptyFile } from "../import/recognise.ts";
import { findScans, WITHOUT_PICTURES } from "../scan/find-scans.ts";
import { withPdf, type Pdf } from "./open-pdf.ts";
import { MAX_PAGE_CHARACTERS, runsOf } from "./page-runs.ts";
import { readAnnotations } from "./read-annotations.ts";
import { readPrinted, type KeptPage, type Printed, type PrintedText } from "./read-printed.ts";

const MAX_PAGES = 10_000;
const PAGES_A_NOTICE = 10;
const NO_PAGE: PageOfRuns = { width: 0, height: 0, runs: [] };

export interface PdfPorts {
  pdfAssets: string;
  onPage: (page: number, of: number) => void;
  keptPage?: KeptPage;
}

interface Contents extends Omit<Printed, "pages"> {
  /** Undefined for one that cannot be read. */
  pages: (PageOfRuns | undefined)[];
}

const damaged = (name: string) =>
  refuse("damaged", `${name} is damaged and cannot be read. Download or save it again.`);

async function readPage(pdf: Pdf, number: number) {
  const page = await pdf.getPage(number);
  return runsOf(page).finally(() => page.cleanup());
}

async function contentsOf(
  name: string,
  bytes: Uint8Array,
  pdf: Pdf,
  onPage: PdfPorts["onPage"],
): Promise<Result<Contents>> {
  const count = (amount: number) => amount.toLocaleString("en");
  if (pdf.numPages > MAX_PAGES)
    return refuse(
      "too-long",
      `${name} has ${count(pdf.numPages)} pages, and Scribe reads up to ${count(MAX_PAGES)}. Split it into smaller files.`,
    );
  const pages: Contents["pages"] = [];
  let characters = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    if (number % PAGES_A_NOTICE === 0) onPage(number, pdf.numPages);
    const page = await readPage(pdf, number).catch(() => undefined);
    if (page === "too-long")
      return refuse(
        "too-long",
        `Page ${number} of ${name} has more than the ${count(MAX_PAGE_CHARACTERS)} characters that Scribe reads on one page. Save a copy without it.`,
      );
    for (const { text } of page?.runs ?? []) characters += text.length;
    if (characters > MAX_DOCUMENT_CHARACTERS) return tooLong(name);
    pages.push(page);
  }
  if (!pages.some(Boolean)) return damaged(name);
  const [labels, { info, metadata }] = await Promise.all([pdf.getPageLabels(), pdf.getMetadata()]);
  return ok({
    pages,
    scans: await findScans(pdf, bytes, pages),
    annotations: await readAnnotations(pdf, pages).catch(() => undefined),
    // Many programs label the pages 1, 2, 3 whatever is printed on them.
    labels: labels?.some((label, index) => label && label !== String(index + 1)) ? labels : undefined,
    title: statedTitle((info as { Title?: unknown }).Title) ?? statedTitle(metadata?.get("dc:title")),
  });
}

/** The text of a PDF as Markdown, with a marker before each page, and what the file says of itself. */
export async function readPdf(
  name: string,
  bytes: Uint8Array,
  report: ConversionReport,
  { pdfAssets, onPage, keptPage }: PdfPorts,
): Promise<Result<PrintedText>> {
  const contents = await withPdf(
    bytes,
    pdfAssets,
    (pdf) => contentsOf(name, bytes, pdf, onPage),
    WITHOUT_PICTURES,
  ).catch((error: Error) =>
    error.name === "PasswordException"
      ? refuse("encrypted", `${name} is encrypted with a password. Save a copy without one, and add that.`)
      : damaged(name),
  );
  if (!contents.ok) return contents;
  const { pages, scans, ...stated } = contents.value;

  const isBlank = (page: PageOfRuns | undefined, index: number) =>
    page?.runs.length === 0 && !scans.bare.includes(index + 1);
  if (pages.every((page, index) => !page || isBlank(page, index))) return emptyFile(name);
  for (const [index, page] of pages.entries()) {
    if (!page) report.note("Damaged pages could not be read", `page ${index + 1}`);
    else if (isBlank(page, index))
      report.note("Blank pages have no text to search or quote", `page ${index + 1}`);
  }
  if (!stated.annotations) report.note("Its highlights and comments, if it has any, could not be read");
  return ok(
    await readPrinted({ ...stated, scans, pages: pages.map((page) => page ?? NO_PAGE) }, report, keptPage),
  );
}
