import AdmZip from "adm-zip";
import { MAX_UNPACKED_BYTES, MEGABYTE } from "../../../domain/library/transfer/limits.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";

const MAX_MARKUP_BYTES = 150 * MEGABYTE;
const MAX_ENTRIES = 10_000;
/** Prose shrinks to a tenth or so. Only a file made to exhaust memory shrinks like this. */
const MAX_EXPANSION = 300;

const tooMuch = (name: string, amount: string) =>
  refuse("too-large", `${name} would unpack to ${amount}, which is more than Scribe accepts.`);

const sizeOf = (entries: AdmZip.IZipEntry[]): number =>
  entries.reduce((sum, { header }) => sum + header.size, 0);

/** A zip file. Each entry is unpacked when it is wanted, and never beyond the size that it declares. */
export class Archive {
  readonly #images = new Map<string, string | undefined>();

  private constructor(private readonly entries: Map<string, AdmZip.IZipEntry>) {}

  /** Throws if it is damaged. `media` matches the paths that are never parsed, and so may be larger. */
  static open(name: string, bytes: Uint8Array, media: RegExp): Result<Archive> {
    const zip = new AdmZip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    const count = zip.getEntryCount();
    if (count > MAX_ENTRIES) return tooMuch(name, `${count} parts`);
    const entries = zip.getEntries();
    const total = sizeOf(entries);
    const markup = sizeOf(entries.filter(({ entryName }) => !media.test(entryName)));
    const isBomb = total > 20 * MEGABYTE && total > MAX_EXPANSION * bytes.length;
    if (isBomb || total > MAX_UNPACKED_BYTES || markup > MAX_MARKUP_BYTES)
      return tooMuch(name, `${Math.round(total / MEGABYTE)} MB`);
    return ok(new Archive(new Map(entries.map((entry) => [entry.entryName.normalize("NFC"), entry]))));
  }

  get paths(): string[] {
    return [...this.entries.keys()];
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  size(path: string): number {
    return this.entries.get(path)!.header.size;
  }

  /** Throws if the entry is missing or damaged. */
  read(path: string): Buffer {
    return this.entries.get(path)!.getData();
  }

  /** As a data URL. One damaged image does not keep the text out. */
  image(path: string): string | undefined {
    if (!this.#images.has(path)) {
      try {
        this.#images.set(path, `data:;base64,${this.read(path).toString("base64")}`);
      } catch {
        this.#images.set(path, undefined);
      }
    }
    return this.#images.get(path);
  }
}
