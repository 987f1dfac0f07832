import { freeFileName } from "../../../domain/library/source/file-name.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import type { Stores } from "../ports.ts";
import type { WorkspaceFiles } from "./ports.ts";

type Name = Pick<Source, "projectId" | "name">;

/** Gives out every source's file name, so that an import, a rename and a restore never choose the same one. */
export class SourceNames {
  readonly #reserved = new Set<Name>();

  constructor(
    private readonly stores: Stores,
    private readonly files: WorkspaceFiles,
  ) {}

  /** Keeps a free name while `write` makes its file and record. A source that is renamed gives its `own`. */
  async reserve<T>(
    { projectId, name: wanted }: Name,
    write: (name: string) => Promise<T>,
    own?: string,
  ): Promise<T> {
    const taken = [...this.stores.sources.list(projectId), ...this.#reserved]
      .filter((each) => each.projectId === projectId)
      .map(({ name }) => name)
      .concat(this.files.sourceNames(projectId))
      .filter((name) => name !== own);
    const reservation = { projectId, name: freeFileName(wanted, taken) };
    this.#reserved.add(reservation);
    try {
      return await write(reservation.name);
    } finally {
      this.#reserved.delete(reservation);
    }
  }
}
