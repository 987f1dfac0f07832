import { originalsOf, OWN_FILE, type Source } from "../../../domain/library/source/source.ts";
import type { BackedUpFile, ChecksumStore } from "./ports.ts";
import { ifWritable } from "./unwritable.ts";

export const inDataFolder = (projectId: string, path: string): string => `projects/${projectId}/${path}`;

/** What the backups' manifests say of the projects' files. */
export class BackedUpFiles {
  readonly #copies: Map<string, BackedUpFile[]>;
  readonly #originals: Map<string, BackedUpFile[]>;

  /** Newest first. */
  constructor(
    backedUp: BackedUpFile[],
    private readonly checksums: ChecksumStore,
  ) {
    this.#copies = Map.groupBy(backedUp, ({ path }) => path);
    this.#originals = Map.groupBy(backedUp, ({ path }) => path.split("/").slice(2, 4).join("/"));
  }

  copiesOf(path: string): BackedUpFile[] {
    return this.#copies.get(path) ?? [];
  }

  oldestCopiesOf({ id, projectId, name, bytes, importedAt }: Source) {
    return {
      own: this.copiesOf(inDataFolder(projectId, `sources/${name}`)).findLast(
        (copy) => copy.bytes === bytes && copy.backup.createdAt >= importedAt,
      ),
      original: this.#originals.get(originalsOf(id))?.findLast(({ path }) => !path.includes("/.")),
    };
  }

  /** The first release kept none, so its sources get theirs from the oldest backup that has them. */
  checksumsOf(source: Source) {
    const recorded = this.checksums.list(source.id);
    if (recorded.length > 0) return recorded;
    const { own, original } = this.oldestCopiesOf(source);
    const found = [
      ...(own ? [{ path: OWN_FILE, sha256: own.sha256 }] : []),
      ...(original ? [{ path: original.path.split("/").slice(2).join("/"), sha256: original.sha256 }] : []),
    ];
    for (const { path, sha256 } of own ? found : [])
      ifWritable(() => this.checksums.put(source.id, path, sha256));
    return found;
  }
}
