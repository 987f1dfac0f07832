import type { Root } from "mdast";
import { numberingOf } from "../../../domain/library/source/page-numbering.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { readPage } from "../html/read-html.ts";
import { Book } from "./book.ts";
import { linkNotes } from "./epub-notes.ts";
import { openEpub, type EpubPackage } from "./epub-package.ts";
import { addHeadings, readNavigation } from "./navigation.ts";
import { markPages, takePages } from "./printed-pages.ts";

declare module "mdast" {
  interface RootData {
    /** What a book says of itself. */
    details?: Source["details"];
  }
}

function readBook(epub: EpubPackage, use: "document" | "source", report: ConversionReport): Root {
  const book = new Book(epub, report, use === "document");
  const navigation = readNavigation(epub);
  const pages = takePages(book, navigation.pages);
  addHeadings(book, navigation.contents, report);
  const notes = linkNotes(book);
  if (use === "source") markPages(book, pages, notes);
  else {
    if (pages.length > 0) report.note("The page numbers of the printed edition were left out");
    for (const link of book.links.keys())
      if (!link.properties.href && link.children.length > 0)
        report.note("Links to other places in the book became plain text");
  }
  const root = readPage({ type: "root", children: book.parts }, report, { keepsHidden: use === "source" });
  const paging = { pageCount: pages.length, pageNumbering: numberingOf(pages.map(({ label }) => label)) };
  return { ...root, data: { details: { title: epub.title, ...(pages.length > 0 && paging) } } };
}

/** Reads EPUB 2 or 3. Once the tree of a source is written as Markdown, `withPageMarkers` has to finish it. */
export function readEpub(
  name: string,
  bytes: Uint8Array,
  use: "document" | "source",
  report: ConversionReport,
): Result<Root> {
  try {
    const epub = openEpub(name, bytes);
    return epub.ok ? ok(readBook(epub.value, use, report)) : epub;
  } catch {
    return refuse("damaged", `${name} is damaged and cannot be read. Download or save it again.`);
  }
}
