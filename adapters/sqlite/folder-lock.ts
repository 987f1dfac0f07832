import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import writeFileAtomic from "write-file-atomic";
import { Owner, type FolderLock } from "../../application/host/folder-lock.ts";
import { ifWritable } from "../../application/storage/data/unwritable.ts";
import { diskTroubleOf } from "../../domain/data/disk-trouble.ts";
import { stampOf } from "./file-stamp.ts";

/** Long enough to settle two launches that start at the same instant. */
const CONTENTION_WAIT_MS = 250;

/**
 * Node has no file locks, so this borrows SQLite's: an open transaction on an empty file. The system drops
 * it when the process dies, so there is never a stale lock to judge by its age or a process id.
 */
export class SqliteFolderLock implements FolderLock {
  readonly #notePath: string;
  readonly #lockPath: string;
  #held: Sqlite.Database | undefined;
  #heldFile: string | undefined;
  #owner: Owner = { kind: "command" };

  constructor(folder: string) {
    this.#lockPath = join(folder, "owner.lock");
    this.#notePath = join(folder, "owner.json");
  }

  acquire(owner: Owner) {
    this.#owner = owner;
    try {
      this.#held ??= this.#lock();
    } catch (error) {
      // Where no lock can be made, nothing else can be written either.
      if (diskTroubleOf(error)) return undefined;
      throw error;
    }
    if (!this.#held) return { heldBy: this.#readNote() };
    try {
      writeFileAtomic.sync(this.#notePath, JSON.stringify(owner), { mode: 0o600, fsync: false });
    } catch {
      // The note only helps a second launch. A full disk must not keep the writer from their work.
      this.#removeNote();
    }
    return undefined;
  }

  renew() {
    if (stampOf(this.#lockPath).identity !== this.#heldFile) {
      this.#held?.close();
      this.#held = undefined;
    }
    return this.acquire(this.#owner);
  }

  release(): void {
    if (this.#held) this.#removeNote();
    this.#held?.close();
    this.#held = undefined;
  }

  #lock(): Sqlite.Database | undefined {
    const file = new Sqlite(this.#lockPath, { timeout: CONTENTION_WAIT_MS });
    this.#heldFile = stampOf(this.#lockPath).identity;
    try {
      return file.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    } catch (error) {
      file.close();
      if ((error as { code?: string }).code === "SQLITE_BUSY") return undefined;
      throw error;
    }
  }

  #removeNote(): void {
    ifWritable(() => rmSync(this.#notePath, { force: true }));
  }

  #readNote(): Owner {
    try {
      return Owner.parse(JSON.parse(readFileSync(this.#notePath, "utf8")));
    } catch {
      return { kind: "command" };
    }
  }
}
