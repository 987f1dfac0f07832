import { outlived } from "../../../domain/data/backup-rotation.ts";
import type { Backup } from "../../../domain/data/backup.ts";
import type { Result } from "../../../domain/result.ts";
import type { Clock } from "../../async/clock.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import type { BackupStore } from "./ports.ts";

/** Makes backups one at a time, and lets an old one go only once a new one is verified. */
export class Backups {
  readonly #queue = new SerialQueue();
  /** Why the latest attempt left no backup. */
  #failure: string | undefined;

  constructor(
    private readonly backupStore: BackupStore,
    private readonly clock: Clock,
  ) {}

  create(reason: Backup["reason"]): Promise<Result<Backup>> {
    return this.#queue.run(async () => {
      const created = await this.backupStore.create(reason, this.clock.now());
      this.#failure = created.ok ? undefined : created.message;
      if (created.ok) await this.#rotate();
      return created;
    });
  }

  /** Waits for any backup that is under way. */
  list() {
    return this.#queue.run(async () => ({
      folder: this.backupStore.folder,
      backups: await this.backupStore.list(),
      failure: this.#failure,
    }));
  }

  recordedFiles() {
    return this.#queue.run(() => this.backupStore.recordedFiles());
  }

  /** In a turn of its own, so that rotation cannot take the backup away while it is read. */
  checkNewest(): Promise<{ backup: Backup; isWhole: boolean } | undefined> {
    return this.#queue.run(async () => {
      const [backup] = await this.backupStore.list();
      if (!backup) return undefined;
      const { database, files } = await this.backupStore.verify(backup.name);
      return { backup, isWhole: database && files };
    });
  }

  /** One that another program holds open goes the next time. */
  async #rotate(): Promise<void> {
    for (const { name } of outlived(await this.backupStore.list()))
      await this.backupStore.remove(name).catch(() => undefined);
  }
}

export async function newestGoodBackup(
  backupStore: Pick<BackupStore, "list" | "verify">,
): Promise<Backup | undefined> {
  for (const backup of await backupStore.list())
    if ((await backupStore.verify(backup.name)).database) return backup;
  return undefined;
}
