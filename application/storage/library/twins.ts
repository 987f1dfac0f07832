import { needsRereading } from "../../../domain/library/source/rereading.ts";
import { alreadyAdded } from "../../../domain/library/source/source.ts";
import type { Refusal, Result } from "../../../domain/result.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import type { Converter } from "../../contracts/converter.ts";
import type { OutsideFile } from "../../contracts/library.ts";
import { sha256Of } from "../data/checksum.ts";
import type { Stores } from "../ports.ts";
import type { StoredSources } from "./stored-sources.ts";

/** Knows a file that a project has as a source already, by its content. */
export class Twins {
  /** By checksum, so that of two copies that come at once, the second finds the first. */
  readonly #adding = new Map<string, SerialQueue>();
  /** By project and checksum, the sources of format 1, which have none on record until they are read again. */
  readonly #unrecorded = new Map<string, Promise<Map<string | undefined, string>>>();

  constructor(
    private readonly stores: Stores,
    private readonly sources: StoredSources,
    private readonly converter: Converter,
  ) {}

  /** Asked before the file is converted, so that adding a folder again costs only what is new in it. */
  async unlessAdded<T>(
    projectId: string,
    file: OutsideFile,
    add: () => Promise<Result<T>>,
  ): Promise<Result<T>> {
    const checksum = await this.converter.call("convert.checksum", file);
    if (!checksum.ok) return checksum;
    const sha256 = checksum.value;
    const queue = this.#adding.get(sha256) ?? new SerialQueue();
    this.#adding.set(sha256, queue);
    return queue.run(async () => (await this.#refusalOf(projectId, { ...file, sha256 })) ?? add());
  }

  async #refusalOf(
    projectId: string,
    { name, sha256 }: { name: string; sha256: string },
  ): Promise<Refusal | undefined> {
    const { checksums, sources, trash } = this.stores;
    if (!this.#unrecorded.has(projectId)) this.#unrecorded.set(projectId, this.#measure(projectId));
    const ownerIds = [
      ...checksums.ownersOf(sha256),
      (await this.#unrecorded.get(projectId))!.get(sha256) ?? "",
    ];
    const twins = ownerIds
      .flatMap((id) => sources.get(id) ?? [])
      .filter((each) => each.projectId === projectId);
    const listed = twins.find(({ id }) => !trash.get(id));
    return twins[0] && alreadyAdded(name, listed ?? twins[0], !listed);
  }

  /** A Markdown file is its own original. */
  async #measure(projectId: string): Promise<Map<string | undefined, string>> {
    const ids = new Map<string | undefined, string>();
    for (const source of this.sources.of(projectId).filter(needsRereading)) {
      const original = await this.sources.originalOf(source);
      const text = original ? undefined : await this.sources.textOf(source);
      ids.set(text ? await sha256Of(text) : original?.sha256, source.id);
    }
    return ids;
  }
}
