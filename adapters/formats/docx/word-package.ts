import { unzipSync, zipSync, type Unzipped } from "fflate";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { MAX_UNPACKED_BYTES, MEGABYTE } from "../../../domain/transfer/limits.ts";

const MAX_XML_BYTES = 150 * MEGABYTE;
const MAX_ENTRIES = 10_000;
/** Prose shrinks to a tenth or so. Only a file made to exhaust memory shrinks like this. */
const MAX_EXPANSION = 300;

/** The parts of a Word file, unpacked only once their declared sizes have been checked. */
export class WordPackage {
  private constructor(private readonly parts: Unzipped) {}

  /** Throws if the archive is damaged. No part is inflated beyond the size that it declares. */
  static open(name: string, bytes: Uint8Array): Result<WordPackage> {
    let [entries, total, xml] = [0, 0, 0];
    unzipSync(bytes, {
      filter({ name: path, originalSize }) {
        entries++;
        total += originalSize;
        if (!path.includes("media/")) xml += originalSize;
        return false;
      },
    });
    const isBomb = total > 20 * MEGABYTE && total > MAX_EXPANSION * bytes.length;
    if (isBomb || total > MAX_UNPACKED_BYTES || xml > MAX_XML_BYTES || entries > MAX_ENTRIES) {
      const size = `${Math.round(total / MEGABYTE)} MB in ${entries} parts`;
      return refuse("too-large", `${name} would unpack to ${size}, which is more than Scribe accepts.`);
    }
    const opened = new WordPackage(unzipSync(bytes));
    if (opened.paths(/^word\/document\d*\.xml$/).length > 0) return ok(opened);
    return refuse(
      "wrong-format",
      `${name} is an archive with no Word document in it. Save it again as .docx.`,
    );
  }

  paths(pattern: RegExp): string[] {
    return Object.keys(this.parts).filter((path) => pattern.test(path));
  }

  read(path: string): string {
    return new TextDecoder().decode(this.parts[path]);
  }

  write(path: string, xml: string): void {
    this.parts[path] = new TextEncoder().encode(xml);
  }

  /** Uncompressed, so that whoever reads it next has nothing to expand. */
  pack(): Buffer {
    return Buffer.from(zipSync(this.parts, { level: 0 }));
  }
}
