import { posix } from "node:path";
import { MAX_DOCUMENT_CHARACTERS, tooLong } from "../../../domain/library/transfer/limits.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { Archive } from "../import/archive.ts";
import { childOf, indexed, readXml, type Tag } from "./xml.ts";

/** One XML file of the package, and what its ids refer to. */
export interface Part {
  root: Tag;
  address(id: string | undefined): string | undefined;
  /** An image inside the package is given as a data URL. */
  image(id: string | undefined): string | undefined;
}

/** The parts of a Word file. */
export class WordPackage {
  private constructor(private readonly archive: Archive) {}

  /** Throws if the archive is damaged. */
  static open(name: string, bytes: Uint8Array): Result<WordPackage> {
    const archive = Archive.open(name, bytes, /media\//);
    if (!archive.ok) return archive;
    const opened = new WordPackage(archive.value);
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
      const image = (id: string | undefined) =>
        links.get(id)?.attributes.TargetMode === "External"
          ? address(id)
          : this.archive.image(posix.resolve("/word", address(id) ?? "").slice(1));
      return { root: this.#xml(path)!, address, image };
    });
  }

  /** As it is given under File → Info. Damage there does not keep the text out. */
  statedTitle(): string {
    try {
      return childOf(this.#xml("docProps/core.xml"), "title")?.text ?? "";
    } catch {
      return "";
    }
  }

  /** Told without parsing, which at this size takes many seconds. */
  #isTooLong(path: string): boolean {
    return (
      this.archive.size(path) > MAX_DOCUMENT_CHARACTERS &&
      this.#text(path).replace(/<[^<>]*>/g, "").length > MAX_DOCUMENT_CHARACTERS
    );
  }

  #text(path: string): string {
    return new TextDecoder().decode(this.archive.read(path));
  }

  #paths(kind: string): string[] {
    const name = new RegExp(`^word/${kind}\\d*\\.xml$`);
    return this.archive.paths.filter((path) => name.test(path)).toSorted();
  }

  #xml(path: string): Tag | undefined {
    return this.archive.has(path) ? readXml(this.#text(path)) : undefined;
  }
}
