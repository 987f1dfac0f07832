import { join } from "node:path";
import { NodeCompiler } from "@myriaddreamin/typst-ts-node-compiler";
import { toString } from "mdast-util-to-string";
import { IMAGE_EXTENSIONS } from "../../../domain/library/transfer/image.ts";
import { MAX_PDF_CHARACTERS } from "../../../domain/library/transfer/limits.ts";
import type { Paper } from "../../../domain/library/transfer/paper.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { prepareForPaper } from "../export/for-paper.ts";
import type { Manuscript } from "../export/manuscript.ts";
import { reportMissingCharacters } from "./missing-characters.ts";
import { typstProgram } from "./typst-markup.ts";
import { TABLE_FITTED } from "./typst-table.ts";

const FITTED = {
  smaller: "Wide tables were set in smaller type",
  turned: "Very wide tables have a page turned sideways",
  broken: "Tables that are too wide even so have words broken across lines",
};
type Fitted = { what: keyof typeof FITTED; name: string };

/** Typesets with Typst, which brings its own serif and takes other scripts from the system's fonts. */
export function writePdf(manuscript: Manuscript, paper: Paper, workspace: string): Result<Uint8Array> {
  const { root, images, report } = manuscript;
  const notes = prepareForPaper(manuscript, IMAGE_EXTENSIONS);
  if (toString(root).length > MAX_PDF_CHARACTERS)
    return refuse(
      "too-long",
      `A PDF holds up to ${MAX_PDF_CHARACTERS / 1e6} million characters. Export the text in parts, or as a Word file.`,
    );

  const compiler = NodeCompiler.create({ workspace });
  try {
    for (const [url, bytes] of images) compiler.mapShadow(join(workspace, url), Buffer.from(bytes));
    const compiled = compiler.compile({ mainFileContent: typstProgram(manuscript, notes, paper) });
    const pages = compiled.result;
    if (pages) {
      const fitted = compiler.query(pages, { selector: `<${TABLE_FITTED}>`, field: "value" }) as Fitted[];
      for (const { what, name } of fitted) report.note(FITTED[what], name);
      const bytes = compiler.pdf(pages);
      reportMissingCharacters(
        compiler,
        toString([root, ...notes.values()], { includeImageAlt: false }),
        report,
      );
      return ok(bytes);
    }
    const [problem] = (compiled.takeError()?.shortDiagnostics ?? []) as { message: string }[];
    return refuse(
      "not-typeset",
      `The PDF could not be typeset: ${problem?.message}. Export a Word or HTML file instead.`,
    );
  } finally {
    compiler.evictCache(0);
  }
}
