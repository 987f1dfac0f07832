import { originalsOf, type Source } from "../../../domain/library/source/source.ts";
import { sha256Of } from "../data/checksum.ts";
import type { Stores } from "../ports.ts";
import type { WorkspaceFiles } from "./ports.ts";

/** A folder beside the projects' own, and so out of every partner's reach. */
export const TRASH_FOLDER = "trash";

export type FileAddress = [folder: string, name: string];

export const projectAddress = ({ projectId, name }: Source): FileAddress => [projectId, name];
export const trashAddress = ({ id }: Pick<Source, "id">): FileAddress => [TRASH_FOLDER, `${id}.md`];

/** Finds sources and their files, in the trash or out of it. */
export class StoredSources {
  constructor(
    private readonly stores: Stores,
    private readonly files: WorkspaceFiles,
  ) {}

  /** Those in the trash come last. */
  of(projectId: string): Source[] {
    const { sources, trash } = this.stores;
    const trashed = trash.list().filter((item) => item.kind === "source" && item.projectId === projectId);
    return [...sources.list(projectId), ...trashed.flatMap(({ id }) => sources.get(id) ?? [])];
  }

  addressOf(source: Source): FileAddress {
    return this.stores.trash.get(source.id) ? trashAddress(source) : projectAddress(source);
  }

  textOf(source: Source): Promise<Uint8Array | undefined> {
    return this.files.readSource(...this.addressOf(source)).catch(() => undefined);
  }

  async originalOf(source: Source): Promise<{ path: string; sha256: string } | undefined> {
    const [folder] = this.addressOf(source);
    const name = await this.files.originalName(folder, originalsOf(source.id));
    if (!name) return undefined;
    const path = `${originalsOf(source.id)}/${name}`;
    const bytes = await this.files.readAttachment(folder, path);
    return bytes && { path, sha256: await sha256Of(bytes) };
  }
}
