import { ok, type Result } from "../../domain/result.ts";
import { freeFileName } from "../../domain/source/file-name.ts";
import { originalsOf, type Source } from "../../domain/source/source.ts";
import type { NewId } from "../clock.ts";
import type { Committer } from "./committer.ts";
import type { Stores, WorkspaceFiles } from "./ports.ts";

export class Sources {
  /** Names chosen for files still being written, which two imports at once must not share. */
  readonly #reserved = new Set<string>();

  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly files: WorkspaceFiles,
    private readonly newId: NewId,
  ) {}

  /** The file, its original, its record, the new project revision and the event all exist afterwards, or none does. */
  async add(
    projectId: string,
    wantedName: string,
    bytes: Uint8Array,
    original?: { name: string; bytes: Uint8Array },
  ): Promise<Result<Source>> {
    const id = this.newId();
    const kept = original && {
      path: `${originalsOf(id)}/${freeFileName(original.name, [])}`,
      bytes: original.bytes,
    };
    const recorded = this.stores.sources.list(projectId).map((source) => source.name);
    const name = freeFileName(wantedName, [
      ...recorded,
      ...this.files.sourceNames(projectId),
      ...this.#reserved,
    ]);
    this.#reserved.add(name);
    try {
      if (kept) await this.files.writeAttachment(projectId, kept);
      await this.files.writeSource(projectId, name, bytes);
      return this.committer.run((commit) => {
        const projectRevision = commit.raiseProjectRevision(projectId);
        const source = { id, projectId, name, bytes: bytes.length, importedAt: commit.at, absences: [] };
        this.stores.sources.put(source);
        commit.publish(projectId, { type: "source.imported", source, projectRevision });
        return ok(source);
      });
    } catch (error) {
      await this.files.removeSource(projectId, name);
      if (kept) await this.files.removeAttachment(projectId, kept.path);
      throw error;
    } finally {
      this.#reserved.delete(name);
    }
  }
}
