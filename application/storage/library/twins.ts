import { needsRereading } from "../../../domain/library/source/rereading.ts";
import { alreadyAdded, OWN_FILE, type Source } from "../../../domain/library/source/source.ts";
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
  /** For the sources of format 1 that have yet to be read again, and so have no checksum. */
  readonly #measured = new Map<string, string | undefined>();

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

  async #refusalOf(projectId: string, file: { name: string; sha256: string }): Promise<Refusal | undefined> {
    for (const source of this.sources.of(projectId)) {
      if ((await this.#checksumOfAddedFile(source)) === file.sha256)
        return alreadyAdded(file.name, source, this.stores.trash.get(source.id) !== undefined);
    }
    return undefined;
  }

  /** A Markdown file is its own original. */
  async #checksumOfAddedFile(source: Source): Promise<string | undefined> {
    const recorded = this.stores.checksums.list(source.id);
    const added = recorded.find(({ path }) => path !== OWN_FILE) ?? recorded[0];
    if (added || !needsRereading(source)) return added?.sha256;
    if (!this.#measured.has(source.id)) {
      const original = await this.sources.originalOf(source);
      const text = original ? undefined : await this.sources.textOf(source);
      this.#measured.set(source.id, text ? await sha256Of(text) : original?.sha256);
    }
    return this.#measured.get(source.id);
  }
}
