import { watch, type FSWatcher } from "node:fs";
import { dirname } from "node:path";
import { Signal } from "../../application/async/signal.ts";
import { DISPLACED } from "../../application/rpc/outage.ts";
import type { DatabaseWatch } from "../../application/storage/data/ports.ts";
import { stampOf } from "./file-stamp.ts";

type Stamp = ReturnType<typeof stampOf>;

const isSame = (a: Stamp, b: Stamp): boolean => a.identity === b.identity && a.contents === b.contents;

/**
 * SQLite goes on writing to files that have been removed, and to files that have been overwritten. So their
 * stamps are taken after each of our writes, and compared before the next and whenever the folder stirs.
 */
export class FileWatch implements DatabaseWatch {
  readonly #displaced = new Signal<void>();
  readonly onDisplaced = this.#displaced.subscribe;
  #known: { file: Stamp; log: Stamp } | undefined;
  #isDisplaced = false;
  #watcher: FSWatcher | undefined;

  constructor(private readonly path: string) {}

  start(): void {
    this.#known = this.#stamps();
    const look = () => void this.isDisplaced();
    try {
      this.#watcher = watch(dirname(this.path), { persistent: false }, look).on("error", look);
    } catch {
      // The system has no watch to spare. The next call to storage looks anyway.
    }
  }

  stop(): void {
    this.#watcher?.close();
    this.#known = undefined;
  }

  isDisplaced(): boolean {
    if (this.#known && !this.#isDisplaced) {
      const { file, log } = this.#stamps();
      if (!isSame(file, this.#known.file) || !isSame(log, this.#known.log)) this.#noteDisplaced();
    }
    return this.#isDisplaced;
  }

  assertInPlace(): void {
    if (this.isDisplaced()) throw new Error(DISPLACED);
  }

  /** Throws, although the write was made, if the files went while it was under way. */
  noteWrite(hasCheckpointed: () => boolean): void {
    const [known, now] = [this.#known, this.#stamps()];
    if (!known) return;
    const isOurs =
      now.file.identity === known.file.identity &&
      now.log.identity === known.log.identity &&
      (now.file.contents === known.file.contents || hasCheckpointed());
    if (isOurs) return void (this.#known = now);
    this.#noteDisplaced();
    throw new Error(DISPLACED);
  }

  /** Whether the log at the path is this session's, which would damage any other database beside it. */
  isOwnLog(): boolean {
    return this.#known !== undefined && isSame(this.#stamps().log, this.#known.log);
  }

  folderState(): string {
    return JSON.stringify([this.#stamps(), stampOf(dirname(this.path))]);
  }

  #stamps() {
    return { file: stampOf(this.path), log: stampOf(`${this.path}-wal`) };
  }

  #noteDisplaced(): void {
    this.#isDisplaced = true;
    this.#displaced.emit();
  }
}
