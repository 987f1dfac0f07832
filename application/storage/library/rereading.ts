import { nameIn } from "../../../domain/library/source/file-name.ts";
import {
  describeKept,
  needsRereading,
  rereadingOf,
  type Examination,
} from "../../../domain/library/source/rereading.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import { BackedUpFiles } from "../data/backed-up-files.ts";
import { sha256Of } from "../data/checksum.ts";
import { ifWritable } from "../data/unwritable.ts";
import type { StoragePorts } from "../storage-ports.ts";
import { CANCELLED } from "./bounded-converter.ts";
import type { Sources } from "./sources.ts";
import { StoredSources } from "./stored-sources.ts";

/**
 * Reads the sources of format 1 again from their originals, each once. The new text is on disk before its
 * record, so after a crash it is found to be the new text already, and only the record is made.
 */
export class Rereading {
  readonly #queue = new SerialQueue();
  readonly #stored: StoredSources;
  #isStopped = false;

  constructor(
    private readonly ports: StoragePorts,
    private readonly sources: Sources,
    /** Withdraws the built-in checks' cards that no longer hold. */
    private readonly recheck: (projectId: string) => Promise<unknown>,
  ) {
    this.#stored = new StoredSources(ports.stores, ports.files);
  }

  /** Of one project, or of all. */
  async run(onlyProjectId?: string): Promise<void> {
    const projectIds = onlyProjectId
      ? [onlyProjectId]
      : this.ports.stores.projects.list().map(({ id }) => id);
    for (const projectId of projectIds) await this.#runIn(projectId);
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #runIn(projectId: string): Promise<void> {
    const { stores, backupStore, warn } = this.ports;
    const due = this.#stored.of(projectId).filter(needsRereading);
    if (due.length === 0) return;
    const backups = new BackedUpFiles(await backupStore.recordedFiles(), stores.checksums);
    const carded = this.#sourcesOfCards(projectId);
    const kept: { source: Source; why: string }[] = [];
    // A false card is the worst that an old text does, so those that rest on one go first.
    for (const { id } of due.toSorted((a, b) => Number(carded.has(b.id)) - Number(carded.has(a.id)))) {
      const why = await this.#queue.run(() => this.#readAgain(id, backups)).catch(ifDiskTrouble);
      const source = this.#isStopped ? undefined : stores.sources.get(id);
      if (source && why && !stores.trash.get(id)) kept.push({ source, why });
    }
    if (kept.length > 0) warn(describeKept(kept));
    if (!this.#isStopped && due.some(({ id }) => carded.has(id))) await this.recheck(projectId);
  }

  #sourcesOfCards(projectId: string): Set<string | undefined> {
    const { documents, suggestions } = this.ports.stores;
    const open = documents.list(projectId).flatMap(({ id }) => suggestions.list(id, "open"));
    const cards = open.filter(({ author }) => author.kind === "check");
    return new Set(cards.flatMap(({ evidence }) => evidence.map(({ sourceId }) => sourceId)));
  }

  /** Gives the reason if the source keeps its old text. One whose file is missing waits until that is back. */
  async #readAgain(sourceId: string, backups: BackedUpFiles): Promise<string | undefined> {
    // The writer may cancel another conversion, or change the source, while it is read.
    while (!this.#isStopped) {
      const source = this.ports.stores.sources.get(sourceId);
      if (!source || !needsRereading(source)) return undefined;
      const [folder] = this.#stored.addressOf(source);
      const text = await this.#stored.textOf(source);
      if (!text) return undefined;
      const found = await this.#examine(source, text, backups);
      if (!found || this.#isStopped) continue;
      const { why, ...reading } = rereadingOf(source, found);
      const isTaken = await this.sources.takeReading(sourceId, async (now) => {
        const isUnchanged =
          this.#stored.addressOf(now)[0] === folder &&
          Buffer.from(text).equals((await this.#stored.textOf(now)) ?? new Uint8Array());
        // What the writer has said of it meanwhile stays.
        return isUnchanged ? { ...reading, details: { ...reading.details, ...now.details } } : undefined;
      });
      if (isTaken) return why;
    }
    return undefined;
  }

  /** Undefined if the conversion was cancelled. */
  async #examine(source: Source, text: Uint8Array, backups: BackedUpFiles): Promise<Examination | undefined> {
    const { files, converter } = this.ports;
    const folder = files.prepare(this.#stored.addressOf(source)[0]);
    const original = await this.#stored.originalOf(source);
    const converted =
      original && !this.#isStopped
        ? await converter.call("convert.source", {
            name: nameIn(original.path),
            path: `${folder}/${original.path}`,
          })
        : undefined;
    if (this.#isStopped || (converted?.ok === false && converted.code === CANCELLED.code)) return undefined;
    const copies = backups.oldestCopiesOf(source);
    return {
      own: { markdown: new TextDecoder().decode(text), bytes: text.length, sha256: await sha256Of(text) },
      original,
      recorded: backups.checksumsOf(source),
      modifiedAt: copies.own &&
        copies.original && { own: copies.own.modifiedAt, original: copies.original.modifiedAt },
      converted: converted?.ok
        ? { ...converted.value, sha256: await sha256Of(converted.value.markdown) }
        : undefined,
    };
  }
}

/** On a full or read-only disk, the source waits for the next launch. */
function ifDiskTrouble(fault: unknown): undefined {
  ifWritable(() => {
    throw fault;
  });
}
