import { outlived } from "../../../domain/data/backup-rotation.ts";
import type { Backup } from "../../../domain/data/backup.ts";
import type { Result } from "../../../domain/result.ts";
import type { Clock } from "../../async/clock.ts";
import { Turns } from "../../async/serial-queue.ts";
import type { BackupShelf } from "./backup-store.ts";

/** Makes backups one at a time, and lets an old one go only once a new one is verified. */
export class Backups {
  readonly #turns = new Turns();
  /** Why the latest attempt left no backup. */
  #failure: string | undefined;

  constructor(
    private readonly shelf: BackupShelf,
    private readonly clock: Clock,
  ) {}

  create(reason: Backup["reason"]): Promise<Result<Backup>> {
    return this.#turns.take(async () => {
      const created = await this.shelf.create(reason, this.clock.now());
      this.#failure = created.ok ? undefined : created.message;
      if (created.ok) await this.#rotate();
      return created;
    });
  }

  /** Waits for any backup that is under way. */
  list() {
    return this.#turns.take(async () => ({
      folder: this.shelf.folder,
      backups: await this.shelf.list(),
      failure: this.#failure,
    }));
  }

  recordedFiles() {
    return this.#turns.take(() => this.shelf.recordedFiles());
  }

  /** In a turn of its own, so that rotation cannot take the backup away while it is read. */
  checkNewest(): Promise<{ backup: Backup; isWhole: boolean } | undefined> {
    return this.#turns.take(async () => {
      const [backup] = await this.shelf.list();
      if (!backup) return undefined;
      const { database, files } = await this.shelf.verify(backup.name);
      return { backup, isWhole: database && files };
    });
  }

  /** One that another program holds open goes the next time. */
  async #rotate(): Promise<void> {
    for (const { name } of outlived(await this.shelf.list()))
      await this.shelf.remove(name).catch(() => undefined);
  }
}
