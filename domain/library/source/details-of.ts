import type { FileFormat } from "../transfer/file-formats.ts";
import { pageMarkedBy } from "./page-marker.ts";
import type { Source } from "./source.ts";
import { titleIn } from "./title.ts";

type Details = Source["details"];

/** What a source is: all that its file `stated`, and the rest from its text. */
export function detailsOf(format: FileFormat, markdown: string, stated: Details = {}): Details {
  const kind = format === "docx" ? "word" : format;
  const title = stated.title ?? titleIn(markdown);
  const markers = kind === "markdown" || kind === "text" ? (markdown.match(/^<!-- page .*/gm) ?? []) : [];
  // Markers that came with the text are its author's, and so are the only page numbers that it has.
  const isPaged = markers.some((line) => pageMarkedBy(line) !== undefined);
  return {
    ...stated,
    kind,
    ...(title && { title }),
    ...(isPaged && { pageNumbering: [{ from: 1, first: "1" }] }),
  };
}
