import { refuse, type Refusal } from "../../result.ts";
import { splitFileName } from "../source/file-name.ts";
import { IMAGE_EXTENSIONS } from "./image.ts";

/** Hidden files and folders, and the lock files that Word leaves, are nobody's chapters. */
const HIDDEN = /(^|\/)(\.|~\$|__MACOSX\/)/;
/** Nor is what systems and editors leave about, or what a browser saves beside a page. */
const LEFT_BY_PROGRAMS = /(^|\/)(thumbs\.db|desktop\.ini|icon\r|#[^/]*#)$|~$|_files\/[^/]*\.(xml|download)$/i;
const NOT_WRITING = new Set([
  ...IMAGE_EXTENSIONS,
  ..."tif tiff bmp heic heif avif ico emf wmf emz wmz eps psd".split(" "),
  ..."mp3 m4a wav mp4 mov css js woff woff2 ttf otf thmx tmp bak wbk swp lock lck".split(" "),
]);
/** What word processors and typesetters write. A folder that has one left over is not wholly imported. */
const TEXT_DOCUMENTS = new Set(
  "doc docm dot dotx odt fodt ott sxw rtf pages wpd wps wri abw gdoc mht mhtml tex rst adoc org fountain fdx qmd rmd mdx".split(
    " ",
  ),
);
/** All that iCloud leaves of a file that it has taken off the disk. */
const PLACEHOLDER = /(?<=^|\/)\.([^/]+)\.icloud$/;

const extensionOf = (path: string): string => splitFileName(path).extension;

const withSlashes = (path: string): string => path.replaceAll("\\", "/");

/** The order in which a person reads paths: "Chapter 2" before "Chapter 10". */
function inReadingOrder(paths: string[]): string[] {
  const collator = new Intl.Collator("en", { numeric: true });
  // Without its extension, "Part 1" precedes "Part 1 notes".
  const key = (path: string) => path.replace(/\.[^./]*$/, "").replaceAll("/", "\t");
  return paths.map(withSlashes).toSorted((a, b) => collator.compare(key(a), key(b)));
}

/** Of the files inside a folder, those to import and their order. */
export const chaptersAmong = (paths: string[], extensions: string[]): string[] =>
  inReadingOrder(paths).filter((path) => !HIDDEN.test(path) && extensions.includes(extensionOf(path)));

const mayBeWriting = (path: string): boolean =>
  !HIDDEN.test(path) && !LEFT_BY_PROGRAMS.test(path) && !NOT_WRITING.has(extensionOf(path));

const IN_ICLOUD = refuse("skipped", "A file that is only in iCloud has to be downloaded first.");
const OTHER_FORMAT = refuse(
  "skipped",
  "Scribe does not read that kind of file. Save it as Word (.docx) or plain text (.txt).",
);
const ONLY_A_SOURCE = refuse("not-a-document", "Scribe reads a PDF only as a source.");
const NOT_TEXT = refuse("not-a-document", "Scribe does not read that kind of file.");

const nameOf = (path: string): string => path.replace(PLACEHOLDER, "$1");

function reasonFor(path: string, extensions: string[]): Refusal {
  const extension = extensionOf(nameOf(path));
  if (extensions.includes(extension)) return IN_ICLOUD;
  if (TEXT_DOCUMENTS.has(extension)) return OTHER_FORMAT;
  return extension === "pdf" ? ONLY_A_SOURCE : NOT_TEXT;
}

/**
 * Names each file of a folder that may be the writer's work and is not imported: one refusal to a reason.
 * Those with the code "not-a-document", such as spreadsheets, leave no gap in a manuscript.
 */
export function refusalsAmong(paths: string[], extensions: string[]): Refusal[] {
  const chapters = new Set(chaptersAmong(paths, extensions));
  const skipped = inReadingOrder(paths).filter((path) => !chapters.has(path) && mayBeWriting(nameOf(path)));
  const refusals = Array.from(
    Map.groupBy(skipped, (path) => reasonFor(path, extensions)),
    ([{ code, message }, files]) => refuse(code, `Not imported: ${files.map(nameOf).join(", ")}. ${message}`),
  );
  const isExplained = chapters.size > 0 || refusals.some(({ code }) => code === "skipped");
  return isExplained
    ? refusals
    : [...refusals, refuse("no-chapters", "That folder holds no file that Scribe can import.")];
}
