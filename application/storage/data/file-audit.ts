import type { CheckUp, Problem } from "../../../domain/data/maintenance-report.ts";
import { OWN_FILE } from "../../../domain/library/source/source.ts";
import type { WorkspaceFiles } from "../library/ports.ts";
import type { Stores } from "../ports.ts";
import { inDataFolder, type BackedUpFiles } from "./backed-up-files.ts";
import { sha256Of } from "./checksum.ts";

/** A file that a project ought to have. */
interface Expected {
  kind: "source" | "image" | "original";
  projectId: string;
  path: string;
  /** How its SHA-256 begins. Empty if that is not known. */
  sha256: string;
  bytes?: number;
  /** What it is to the writer, and what they can do if no backup has it. */
  role: string;
  otherwise: string;
}

/** Holds each source, original and image against what was written. What is in the trash is left out. */
export class FileAudit {
  constructor(
    private readonly stores: Stores,
    private readonly files: WorkspaceFiles,
    private readonly backups: BackedUpFiles,
  ) {}

  async run(images: CheckUp["images"]): Promise<Problem[]> {
    const problems: Problem[] = [];
    for (const expected of this.#expected(Map.groupBy(images, ({ documentId }) => documentId))) {
      const problem = await this.#check(expected);
      if (problem) problems.push(problem);
    }
    return problems;
  }

  *#expected(images: Map<string, CheckUp["images"]>): Generator<Expected> {
    const { projects, sources, documents, checksums } = this.stores;
    for (const { id: projectId } of projects.list()) {
      for (const source of sources.list(projectId)) {
        const { name, bytes } = source;
        const recorded = this.backups.checksumsOf(source);
        const sha256 = recorded.find(({ path }) => path === OWN_FILE)?.sha256 ?? "";
        const otherwise = "move the source to the trash";
        yield { kind: "source", projectId, path: `sources/${name}`, sha256, bytes, role: "", otherwise };
        for (const file of recorded.filter(({ path }) => path !== OWN_FILE))
          yield { kind: "original", projectId, ...file, role: `, the original of “${name}”,`, otherwise };
      }
      // The documents of a split file share one original.
      const originals = new Set<string>();
      for (const { id, title } of documents.list(projectId)) {
        for (const file of checksums.list(id).filter(({ path }) => !originals.has(path))) {
          originals.add(file.path);
          const otherwise = "from the file that you imported";
          yield { kind: "original", projectId, ...file, role: `, the original of “${title}”,`, otherwise };
        }
        for (const { url: path } of images.get(id) ?? []) {
          const sha256 = /\/(\w+)\./.exec(path)![1]!;
          const otherwise = "add the image to the document again";
          yield { kind: "image", projectId, path, sha256, role: `, an image in “${title}”,`, otherwise };
        }
      }
    }
  }

  async #check(expected: Expected): Promise<Problem | undefined> {
    const { kind, projectId, sha256, role, otherwise } = expected;
    const isRight = (bytes: number, digest: string) =>
      bytes === (expected.bytes ?? bytes) && digest.startsWith(sha256);
    const content = await this.#read(expected);
    if (content && isRight(content.length, await sha256Of(content))) return undefined;

    const path = inDataFolder(projectId, expected.path);
    const good = this.backups.copiesOf(path).find((copy) => isRight(copy.bytes, copy.sha256));
    const fault = !content
      ? "is missing from the data folder"
      : content.length > 0
        ? "has changed since it was added"
        : "is empty";
    const backup = good ? `the backup ${good.backup.name}` : "a backup";
    return {
      kind: `${content ? "changed" : "missing"}-${kind}`,
      message: `The file ${path}${role} ${fault}. Copy it back from ${backup}, or ${otherwise}.`,
    };
  }

  async #read({ kind, projectId, path }: Expected): Promise<Uint8Array | undefined> {
    if (kind !== "source") return this.files.readAttachment(projectId, path);
    return this.files.readSource(projectId, path.slice("sources/".length)).catch(() => undefined);
  }
}
