import {
  FILE_FORMATS,
  formatOf,
  inWords,
  type FileFormat,
} from "../../../domain/library/transfer/file-formats.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";

const SIGNATURES: { start: RegExp; is: string; formats?: FileFormat[]; advice: string }[] = [
  {
    start: /^%PDF-\d/,
    is: "a PDF",
    formats: ["pdf"],
    advice: "Rename it to end in .pdf, and add it as a source.",
  },
  {
    start: /^PK\p{Cc}\p{Cc}/u,
    is: "a Word file or another archive",
    formats: ["docx", "epub"],
    advice: "If it is from Word, rename it to end in .docx, and if it is an e-book, in .epub.",
  },
  {
    start: /^\xD0\xCF.\xE0/,
    is: "an older Word file, or one protected by a password",
    advice: "Open it in Word and save it as .docx, with no password.",
  },
  { start: /^\{\\rtf/, is: "an RTF file", advice: "Open it in a word processor and save it as .docx." },
  {
    start: /^(\x89PNG|\xFF\xD8\xFF|RIFF[^]{4}WEBP|II\*\p{Cc}|MM\p{Cc}\*)/u,
    is: "an image",
    formats: ["picture"],
    advice: "To use it in a draft, drop it on the page.",
  },
  { start: /^GIF8[79]a/, is: "a GIF image", advice: "To use it in a draft, drop it on the page." },
];

/** The format that the name promises, once the first bytes have been checked against it. */
export function recognise<F extends FileFormat>(
  name: string,
  bytes: Uint8Array,
  among: readonly F[],
): Result<F> {
  const format = formatOf(name, among);
  if (bytes.length === 0) return emptyFile(name);
  const asSource = formatOf(name, ["pdf", "picture"]);
  if (!format && asSource)
    return refuse(
      "unknown-format",
      `${name} is a ${FILE_FORMATS[asSource].label}, which Scribe reads only as a source. Add it under Sources.`,
    );
  if (!format)
    return refuse(
      "unknown-format",
      `${name} is not a kind of file that Scribe reads. Save it as ${inWords(among)}.`,
    );

  const head = String.fromCharCode(...bytes.subarray(0, 1024));
  const actual = SIGNATURES.find(({ start }) => start.test(head));
  const promised = `${name} is named as ${format === "epub" ? "an" : "a"} ${FILE_FORMATS[format].label} file`;
  if (actual && !actual.formats?.includes(format))
    return refuse("wrong-format", `${promised} but is ${actual.is}. ${actual.advice}`);
  const hasSignature = SIGNATURES.some(({ formats }) => formats?.includes(format));
  if (!actual && hasSignature && !(format === "pdf" && head.includes("%PDF-")))
    return refuse(
      "wrong-format",
      `${promised} but is not one. It is wrongly named or damaged; save or download it again.`,
    );
  return ok(format);
}

export const emptyFile = (name: string) => refuse("empty-file", `${name} is empty.`);
