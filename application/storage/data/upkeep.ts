import { BACKUP_INTERVAL_MS, QUICK_BACKUP_BYTES } from "../../../domain/data/backup.ts";
import {
  expendable,
  KEPT_DELIVERIES,
  KEPT_RECEIPTS,
  RECEIPT_LIFETIME_MS,
} from "../../../domain/manuscript/history/thinning.ts";
import type { Clock } from "../../async/clock.ts";
import type { Stores } from "../ports.ts";
import type { Backups } from "./backups.ts";

/** Small enough that a save which arrives meanwhile does not notice. */
const REVISIONS_A_TRANSACTION = 200;

/** Backs up and thins, at most once an hour. Commits drive it, so an idle Scribe keeps no timer. */
export class Upkeep {
  #ranAt = -Infinity;
  #hasNews = false;
  #isClosing = false;
  #backingUp: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly stores: Stores,
    private readonly backups: Backups,
    private readonly clock: Clock,
    private readonly warn: (message: string) => void,
  ) {}

  noteCommit(): void {
    this.#hasNews = true;
    if (this.#isClosing || this.#isRecent(this.#ranAt)) return;
    this.#ranAt = this.clock.now();
    this.#backingUp = this.#backUpIfDue();
    // What cannot be thinned now, on a full disk say, is thinned next time.
    this.#backingUp.then(() => this.#thin()).catch(() => undefined);
  }

  /** Leaves a backup of this sitting's work. */
  async close(): Promise<void> {
    this.#isClosing = true;
    await this.#backingUp;
    if (this.#hasNews && this.stores.admin.bytes() <= QUICK_BACKUP_BYTES) await this.#backUp();
    // Waits for one that the writer asked for.
    await this.backups.list();
  }

  #isRecent(at: number): boolean {
    const sinceMs = this.clock.now() - at;
    return sinceMs >= 0 && sinceMs < BACKUP_INTERVAL_MS;
  }

  async #backUpIfDue(): Promise<void> {
    const [newest] = (await this.backups.list()).backups;
    if (newest && this.#isRecent(newest.createdAt)) this.#ranAt = newest.createdAt;
    else await this.#backUp();
  }

  async #backUp(): Promise<void> {
    this.#hasNews = false;
    const created = await this.backups.create("automatic");
    if (created.ok) return;
    this.#hasNews = true;
    this.warn(`${created.message} Your text is saved, and Scribe will try another backup later.`);
  }

  async #thin(): Promise<void> {
    const { stores, clock } = this;
    if (this.#isClosing) return;
    stores.admin.prune({
      deliveriesThrough: stores.deliveries.lastSequence() - KEPT_DELIVERIES,
      receiptsBefore: clock.now() - RECEIPT_LIFETIME_MS,
      keptReceipts: KEPT_RECEIPTS,
    });
    for (const documentId of stores.admin.documentIds()) {
      const pending = expendable(stores.revisions.list(documentId), clock.now());
      while (pending.length > 0) {
        stores.transaction(() => {
          for (const { revision } of pending.splice(0, REVISIONS_A_TRANSACTION)) {
            // The writer may have named it since the list was made.
            if (!stores.revisions.get(documentId, revision)?.name)
              stores.revisions.drop(documentId, revision);
          }
        });
        await new Promise<void>((resume) => clock.after(0, resume));
        if (this.#isClosing) return;
      }
    }
  }
}
