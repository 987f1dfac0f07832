import type { Root } from "mdast";
import { toString } from "mdast-util-to-string";
import type { NewId } from "../../../application/async/clock.ts";
import type { OutsideFile } from "../../../application/contracts/library.ts";
import type { ReadOutsideFile } from "../../../application/storage/library/ports.ts";
import type { FileHighlight } from "../../../domain/evidence/highlights/highlight.ts";
import { detailsOf } from "../../../domain/library/source/details-of.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import { DOCUMENT_FORMATS, SOURCE_FORMATS } from "../../../domain/library/transfer/file-formats.ts";
import {
  MAX_DOCUMENT_CHARACTERS,
  MAX_FILE_BYTES,
  tooDeep,
  tooLong,
} from "../../../domain/library/transfer/limits.ts";
import { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { ok, type Result } from "../../../domain/result.ts";
import { cleanText, parseMarkdown, writeMarkdown } from "../markdown/markdown.ts";
import { mdastToBlocks } from "../mdast/mdast-to-blocks.ts";
import { isTooDeep, looksTooDeep } from "../mdast/nesting.ts";
import { inlineReferences, nodesOf } from "../mdast/tree.ts";
import type { PdfPorts } from "../pdf/read-pdf.ts";
import { readHandFormatting } from "./hand-formatting.ts";
import { dropImages, gatherImages } from "./images.ts";
import { readText } from "./read-text.ts";
import { emptyFile, recognise } from "./recognise.ts";

/** A file of a format that is read into a tree. */
interface TreeFile {
  format: (typeof DOCUMENT_FORMATS)[number];
  name: string;
  bytes: Uint8Array;
  use: "document" | "source";
}

/** Embedded images are not text, and do not count. */
const isTooLong = (text: string): boolean =>
  text.length > MAX_DOCUMENT_CHARACTERS &&
  text.replace(/;base64,[\w+/=]*/g, "").length > MAX_DOCUMENT_CHARACTERS;

/** Each format's library is loaded when a file first needs it. */
async function parse(
  { format, name, bytes, use }: TreeFile,
  report: ConversionReport,
): Promise<Result<Root>> {
  if (format === "docx") return (await import("../docx/read-docx.ts")).readDocx(name, bytes, report);
  if (format === "epub") return (await import("../epub/read-epub.ts")).readEpub(name, bytes, use, report);
  const decoded = (await import("./decode-text.ts")).decodeText(name, bytes, format, report);
  if (!decoded.ok) return decoded;
  const { text } = decoded.value;
  if (isTooLong(text)) return tooLong(name);
  if (format === "text") return ok(readText(text, report));
  if (format === "html") {
    const { readHtml, readHtmlSource } = await import("../html/read-html.ts");
    return ok((use === "source" ? readHtmlSource : readHtml)(text, report));
  }
  return looksTooDeep(text) ? tooDeep(name) : ok(parseMarkdown(text));
}

async function readTree(file: TreeFile, report: ConversionReport): Promise<Result<Root>> {
  const { format, name } = file;
  try {
    const root = await parse(file, report);
    if (!root.ok) return root;
    if (isTooDeep(root.value)) return tooDeep(name);
    if (format === "markdown") return root;
    const text = toString(root.value);
    if (isTooLong(text)) return tooLong(name);
    if (!text.trim() && nodesOf(root.value, "image").length === 0) return emptyFile(name);
    readHandFormatting(root.value, report, format === "text");
    return root;
  } catch (error) {
    // The libraries recurse, so nesting far beyond the limit ends in them before it can be measured.
    if ((error as Error).name === "RangeError") return tooDeep(name);
    throw error;
  }
}

export async function importDocument(
  file: OutsideFile,
  { readFile, newId }: { readFile: ReadOutsideFile; newId: NewId },
) {
  const bytes = await readFile(file, MAX_FILE_BYTES);
  if (!bytes.ok) return bytes;
  const format = recognise(file.name, bytes.value, DOCUMENT_FORMATS);
  if (!format.ok) return format;
  const report = new ConversionReport();
  const root = await readTree({ ...file, format: format.value, bytes: bytes.value, use: "document" }, report);
  if (!root.ok) return root;
  inlineReferences(root.value, (label) => report.note("Reference links became inline links", label));
  const images = await gatherImages(root.value, file, readFile, report);
  return ok({
    // A chapter in Word often carries the title of its whole book.
    title: format.value === "epub" ? root.value.data?.details?.title : undefined,
    blocks: mdastToBlocks(root.value, newId, report),
    images,
    original: bytes.value,
    report: report.lines,
  });
}

export async function importSource(
  file: OutsideFile,
  { readFile, ...ports }: { readFile: ReadOutsideFile } & PdfPorts,
) {
  const read = await readFile(file, MAX_FILE_BYTES);
  if (!read.ok) return read;
  const bytes = read.value;
  const format = recognise(file.name, bytes, SOURCE_FORMATS);
  if (!format.ok) return format;
  const report = new ConversionReport();
  const converted = (markdown: string, stated?: Source["details"], highlights?: FileHighlight[]) =>
    ok({
      highlights,
      markdown: Buffer.from(markdown),
      original: bytes,
      details: detailsOf(format.value, markdown, stated),
      report: report.lines,
    });

  if (format.value === "pdf") {
    const pdf = await (await import("../pdf/read-pdf.ts")).readPdf(file.name, bytes, report, ports);
    return pdf.ok ? converted(pdf.value.markdown, pdf.value.details, pdf.value.highlights) : pdf;
  }
  if (format.value === "picture") {
    const picture = await (
      await import("../scan/read-picture.ts")
    ).readPicture(file.name, bytes, report, ports);
    return picture.ok ? converted(picture.value.markdown, picture.value.details) : picture;
  }
  if (format.value === "markdown" || format.value === "text") {
    const decoded = (await import("./decode-text.ts")).decodeText(file.name, bytes, format.value, report);
    if (!decoded.ok) return decoded;
    const { text, isUtf8 } = decoded.value;
    if (format.value === "markdown" && isUtf8)
      return ok({ markdown: bytes, details: detailsOf("markdown", text), report: [] });
    // Plain text is already Markdown to a reader, and escapes would only stand between it and a quotation.
    return converted(cleanText(text));
  }
  const root = await readTree({ ...file, format: format.value, bytes, use: "source" }, report);
  if (!root.ok) return root;
  dropImages(root.value, report, "Images are only in the original");
  const { details } = root.value.data ?? {};
  let markdown = writeMarkdown(root.value);
  if (details?.pageCount) markdown = (await import("../epub/printed-pages.ts")).withPageMarkers(markdown);
  return markdown.trim() ? converted(markdown, details) : emptyFile(file.name);
}
