import { freeFileName } from "../../../domain/library/source/file-name.ts";
import { originalsOf, OWN_FILE, type Source } from "../../../domain/library/source/source.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { NewId } from "../../async/clock.ts";
import type { Committer } from "../committer.ts";
import { sha256Of } from "../data/checksum.ts";
import type { Stores, WorkspaceFiles } from "../ports.ts";
import type { SourceNames } from "./source-names.ts";

interface Original {
  name: string;
  bytes: Uint8Array;
}

export class Sources {
  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly files: WorkspaceFiles,
    private readonly names: SourceNames,
    private readonly newId: NewId,
  ) {}

  /** The file, its original, its record, the new project revision and the event all exist afterwards, or none does. */
  add(
    projectId: string,
    wantedName: string,
    bytes: Uint8Array,
    original?: Original,
  ): Promise<Result<Source>> {
    return this.names.reserve({ projectId, name: wantedName }, (name) =>
      this.#write(projectId, name, bytes, original),
    );
  }

  async #write(projectId: string, name: string, bytes: Uint8Array, original?: Original) {
    const id = this.newId();
    const kept = original && {
      path: `${originalsOf(id)}/${freeFileName(original.name, [])}`,
      bytes: original.bytes,
    };
    try {
      if (kept) await this.files.writeAttachment(projectId, kept);
      await this.files.writeSource(projectId, name, bytes);
      const [own, ofOriginal] = [await sha256Of(bytes), kept && (await sha256Of(kept.bytes))];
      return this.committer.run((commit) => {
        this.stores.checksums.put(id, OWN_FILE, own);
        if (kept && ofOriginal) this.stores.checksums.put(id, kept.path, ofOriginal);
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
    }
  }
}
