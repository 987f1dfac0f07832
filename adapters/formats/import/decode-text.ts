import { getEncoding } from "encoding-sniffer/sniffer";
import type { FileFormat } from "../../../domain/library/transfer/file-formats.ts";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { emptyFile } from "./recognise.ts";

/** How far in a file may say what its encoding is. Only HTML has more than a byte-order mark to say it with. */
const [MARK_BYTES, HTML_HEAD_BYTES] = [3, 16_384];

/** Reads text in the encoding that it declares, or else as UTF-8. Nothing is guessed. */
export function decodeText(
  name: string,
  bytes: Uint8Array,
  format: FileFormat,
  report: ConversionReport,
): Result<{ text: string; isUtf8: boolean }> {
  const maxBytes = format === "html" ? HTML_HEAD_BYTES : MARK_BYTES;
  const encoding = getEncoding(bytes, { defaultEncoding: "UTF-8", maxBytes }).toUpperCase();
  const isUtf8 = encoding === "UTF-8";
  const undecodable = refuse(
    "not-utf-8",
    `${name} is not ${encoding} text. Open it in a text editor, choose Save As with the encoding UTF-8, and add it again.`,
  );
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (text.includes("\0")) return undecodable;
    // A byte-order mark cannot be wrong, but a page's declaration can.
    if (!encoding.startsWith("UTF"))
      report.note("The text was read in the encoding that it declares", encoding);
    return text.trim() ? ok({ text, isUtf8 }) : emptyFile(name);
  } catch {
    return undecodable;
  }
}
