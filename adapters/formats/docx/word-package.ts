import { posix } from "node:path";
import AdmZip from "adm-zip";
import {
  MAX_DOCUMENT_CHARACTERS,
  MAX_UNPACKED_BYTES,
  MEGABYTE,
  tooLong,
} from "../../../domain/library/transfer/limits.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { indexed, readXml, type Tag } from "./xml.ts";

const MAX_XML_BYTES = 150 * MEGABYTE;
const MAX_ENTRIES = 10_000;
/** Prose shrinks to a tenth or so. Only a file made to exhaust memory shrinks like this. */
const MAX_EXPANSION = 300;

/** One XML file of the package, and what its ids refer to. */
export interface Part {
  root: Tag;
  address(id: string | undefined): string | undefined;
  /** An image inside the package is given as a data URL. */
  image(id: string | undefined): string | undefined;
}

const tooMuch = (name: string, amount: string) =>
  refuse("too-large", `${name} would unpack to ${amount}, which is more than Scribe accepts.`);

const sizeOf = (entries: AdmZip.IZipEntry[]): number =>
  entries.reduce((sum, { header }) => sum + header.size, 0);

/** The parts of a Word file. Each is unpacked when it is wanted, and never beyond the size that it declares. */
export class WordPackage {
  readonly #images = new Map<string, string | undefined>();

  private constructor(private readonly zip: AdmZip) {}

  /** Throws if the archive is damaged. */
  static open(name: string, bytes: Uint8Array): Result<WordPackage> {
    const zip = new AdmZip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    const count = zip.getEntryCount();
    if (count > MAX_ENTRIES) return tooMuch(name, `${count} parts`);
    const total = sizeOf(zip.getEntries());
    const xml = sizeOf(zip.getEntries().filter(({ entryName }) => !entryName.includes("media/")));
    const isBomb = total > 20 * MEGABYTE && total > MAX_EXPANSION * bytes.length;
    if (isBomb || total > MAX_UNPACKED_BYTES || xml > MAX_XML_BYTES)
      return tooMuch(name, `${Math.round(total / MEGABYTE)} MB`);
    const opened = new WordPackage(zip);
    const [main] = opened.#paths("document");
    if (main) return opened.#isTooLong(main) ? tooLong(name) : ok(opened);
    return refuse(
      "wrong-format",
      `${name} is an archive with no Word document in it. Save it again as .docx.`,
    );
  }

  /** Those of one kind, such as "styles" or "header". Throws if one is damaged. */
  parts(kind: string): Part[] {
    return this.#paths(kind).map((path) => {
      const links = indexed(this.#xml(`word/_rels/${posix.basename(path)}.rels`)?.children ?? [], "Id");
      const address = (id: string | undefined) => links.get(id)?.attributes.Target;
      const image = (id: string | undefined) => {
        if (links.get(id)?.attributes.TargetMode === "External") return address(id);
        const file = posix.resolve("/word", address(id) ?? "").slice(1);
        if (!this.#images.has(file)) this.#images.set(file, this.#dataUrl(file));
        return this.#images.get(file);
      };
      return { root: this.#xml(path)!, address, image };
    });
  }

  /** Told without parsing, which at this size takes many seconds. */
  #isTooLong(path: string): boolean {
    return (
      this.zip.getEntry(path)!.header.size > MAX_DOCUMENT_CHARACTERS &&
      this.#text(path).replace(/<[^<>]*>/g, "").length > MAX_DOCUMENT_CHARACTERS
    );
  }

  /** One damaged image does not keep the text out. */
  #dataUrl(path: string): string | undefined {
    try {
      return `data:;base64,${this.zip.getEntry(path)!.getData().toString("base64")}`;
    } catch {
      return undefined;
    }
  }

  #text(path: string): string {
    return new TextDecoder().decode(this.zip.getEntry(path)!.getData());
  }

  #paths(kind: string): string[] {
    const name = new RegExp(`^word/${kind}\\d*\\.xml$`);
    return this.zip
      .getEntries()
      .map(({ entryName }) => entryName)
      .filter((path) => name.test(path))
      .toSorted();
  }

  #xml(path: string): Tag | undefined {
    return this.zip.getEntry(path) ? readXml(this.#text(path)) : undefined;
  }
}
