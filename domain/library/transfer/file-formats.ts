import { splitFileName } from "../source/file-name.ts";

export const FILE_FORMATS = {
  markdown: { label: "Markdown", extensions: ["md", "markdown", "mdown", "mkd"] },
  text: { label: "plain text", extensions: ["txt", "text"] },
  docx: { label: "Word", extensions: ["docx"] },
  html: { label: "HTML", extensions: ["html", "htm", "xhtml"] },
  epub: { label: "EPUB", extensions: ["epub"] },
  pdf: { label: "PDF", extensions: ["pdf"] },
  picture: { label: "picture", extensions: ["png", "jpg", "jpeg", "webp", "tif", "tiff"] },
};
export type FileFormat = keyof typeof FILE_FORMATS;

export const DOCUMENT_FORMATS = ["markdown", "text", "docx", "html", "epub"] as const;
export const SOURCE_FORMATS = [...DOCUMENT_FORMATS, "pdf", "picture"] as const;
export const EXPORT_FORMATS = ["markdown", "docx", "html", "pdf"] as const;

const extensionsOf = (formats: readonly FileFormat[]) =>
  formats.flatMap((format) => FILE_FORMATS[format].extensions);

export const DOCUMENT_EXTENSIONS = extensionsOf(DOCUMENT_FORMATS);
export const SOURCE_EXTENSIONS = extensionsOf(SOURCE_FORMATS);

export const formatOf = <F extends FileFormat>(name: string, among: readonly F[]): F | undefined =>
  among.find((format) => FILE_FORMATS[format].extensions.includes(splitFileName(name).extension));

/** "Markdown (.md) or Word (.docx)" */
export const inWords = (formats: readonly FileFormat[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    formats.map((format) => `${FILE_FORMATS[format].label} (.${FILE_FORMATS[format].extensions[0]})`),
  );
