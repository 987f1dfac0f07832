import { posix } from "node:path";
import { unzipSync, type Unzipped } from "fflate";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import {
  MAX_DOCUMENT_CHARACTERS,
  MAX_UNPACKED_BYTES,
  MEGABYTE,
  tooLong,
} from "../../../domain/transfer/limits.ts";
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

/** The parts of a Word file, unpacked only once their declared sizes have been checked. */
export class WordPackage {
  private constructor(private readonly files: Unzipped) {}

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
        const bytes = this.files[posix.resolve("/word", address(id) ?? "").slice(1)];
        return bytes && `data:;base64,${Buffer.from(bytes).toString("base64")}`;
      };
      return { root: this.#xml(path)!, address, image };
    });
  }

  /** Told without parsing, which at this size takes many seconds. */
  #isTooLong(path: string): boolean {
    return (
      this.files[path]!.length > MAX_DOCUMENT_CHARACTERS &&
      this.#text(path).replace(/<[^<>]*>/g, "").length > MAX_DOCUMENT_CHARACTERS
    );
  }

  #text(path: string): string {
    return new TextDecoder().decode(this.files[path]);
  }

  #paths(kind: string): string[] {
    const name = new RegExp(`^word/${kind}\\d*\\.xml$`);
    return Object.keys(this.files)
      .filter((path) => name.test(path))
      .toSorted();
  }

  #xml(path: string): Tag | undefined {
    return this.files[path] && readXml(this.#text(path));
  }
}
