import { outlived, type Backup } from "../../domain/backup/backup.ts";
import { messageOf, refuse, type Result } from "../../domain/result.ts";
import type { BackupShelf } from "../backup-shelf.ts";
import type { Clock } from "../clock.ts";

/** Makes backups one at a time, and lets an old one go only once a new one is verified. */
export class Backups {
  #latest: Promise<Result<Backup> | undefined> = Promise.resolve(undefined);

  constructor(
    private readonly shelf: BackupShelf,
    private readonly clock: Clock,
  ) {}

  create(reason: Backup["reason"]): Promise<Result<Backup>> {
    const created = this.#latest
      .then(() => this.#createAndRotate(reason))
      .catch((error) => refuse("backup-failed", `The backup failed: ${messageOf(error)}`));
    this.#latest = created;
    return created;
  }

  /** Waits for any backup that is under way. */
  async list() {
    const latest = await this.#latest;
    const failure = latest?.ok === false ? latest.message : undefined;
    return { folder: this.shelf.folder, backups: await this.shelf.list(), failure };
  }

  async checkNewest(): Promise<{ backup: Backup; isWhole: boolean } | undefined> {
    const [backup] = (await this.list()).backups;
    if (!backup) return undefined;
    const { database, files } = await this.shelf.verify(backup.name);
    return { backup, isWhole: database && files };
  }

  async #createAndRotate(reason: Backup["reason"]): Promise<Result<Backup>> {
    const [newest] = await this.shelf.list();
    // A clock that was set back must not make the new backup look like the oldest.
    const created = await this.shelf.create(
      reason,
      Math.max(this.clock.now(), (newest?.createdAt ?? -1) + 1),
    );
    if (created.ok) for (const { name } of outlived(await this.shelf.list())) await this.shelf.remove(name);
    return created;
  }
}
