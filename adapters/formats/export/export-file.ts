import type { ExportRequest } from "../../../application/contracts/converter.ts";
import type { ReadOutsideFile } from "../../../application/storage/library/ports.ts";
import { freeFileName, splitFileName } from "../../../domain/library/source/file-name.ts";
import { EXPORT_FORMATS, formatOf, inWords } from "../../../domain/library/transfer/file-formats.ts";
import type { Attachment } from "../../../domain/library/transfer/image.ts";
import type { Paper } from "../../../domain/library/transfer/paper.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { writeMarkdown } from "../markdown/markdown.ts";
import { assembleManuscript, type Manuscript } from "./manuscript.ts";

type Format = (typeof EXPORT_FORMATS)[number];
type Writer = (manuscript: Manuscript, paper: Paper, workspace: string) => Promise<Result<Uint8Array>>;

/** Each format's library is loaded when it is first needed. */
const WRITERS: Record<Format, Writer> = {
  markdown: async ({ root }) => ok(Buffer.from(writeMarkdown(root))),
  docx: async (manuscript, paper) =>
    ok(await (await import("../docx/write-docx.ts")).writeDocx(manuscript, paper)),
  html: async (manuscript) => ok((await import("../html/write-html.ts")).writeHtml(manuscript)),
  pdf: async (...given) => (await import("../pdf/write-pdf.ts")).writePdf(...given),
};

export async function exportFile(request: ExportRequest, readFile: ReadOutsideFile, paper: Paper) {
  const format = formatOf(request.name, EXPORT_FORMATS);
  if (!format)
    return refuse(
      "unknown-format",
      `Scribe exports ${inWords(EXPORT_FORMATS)}. End the file's name in one of those.`,
    );
  const manuscript = await assembleManuscript(request, format === "markdown", readFile);
  const written = await WRITERS[format](manuscript, paper, request.workspace);
  if (!written.ok) return written;

  const { images, report } = manuscript;
  const attachments: Attachment[] =
    format === "markdown" ? Array.from(images, ([path, bytes]) => ({ path, bytes })) : [];
  if (!request.asOneFile || attachments.length === 0)
    return ok({
      bytes: written.value,
      extension: splitFileName(request.name).extension,
      attachments,
      report: report.lines,
    });

  const { zipSync } = await import("fflate");
  report.note("The Markdown and its images are together in a zip file");
  const bytes = zipSync({ [freeFileName(request.name, [])]: written.value, ...Object.fromEntries(images) });
  return ok({ bytes, extension: "zip", attachments: [], report: report.lines });
}
