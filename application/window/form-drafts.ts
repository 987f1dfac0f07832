import type { z } from "zod";
import type { Observable } from "../async/signal.ts";
import type { Alerts } from "./alerts.ts";
import type { ProjectFeed } from "./library/project-feed.ts";
import type { JournalStore } from "./manuscript/journal.ts";

/** What is typed into a form and not yet sent. It stays with its project, and outlives a reload. */
export class FormDrafts {
  /** Those that the store had no room for. */
  readonly #unstored = new Map<string, unknown>();

  constructor(
    private readonly store: JournalStore,
    private readonly feed: ProjectFeed,
    private readonly alerts: Alerts,
  ) {}

  /** From now on the field holds the open project's draft. What it holds now stands for no draft. */
  keep<T>(name: string, schema: z.ZodType<T>, field: Observable<T>): Observable<T> {
    const empty = field.get();
    const keyNow = () => `${this.feed.projectId.get()}:${name}`;
    // At every snapshot, since another window may have typed in the meantime.
    this.feed.stream.snapshots.subscribe(() =>
      field.set(schema.safeParse(this.#read(keyNow())).data ?? empty),
    );
    field.subscribe((value) =>
      this.#write(keyNow(), JSON.stringify(value) === JSON.stringify(empty) ? undefined : value),
    );
    return field;
  }

  #read(key: string): unknown {
    return this.#unstored.get(key) ?? new Map(this.store.entries()).get(key);
  }

  #write(key: string, value: unknown): void {
    const wasUnstored = this.#unstored.delete(key);
    if (value === undefined) return this.store.remove(key);
    if (this.store.put(key, value)) return;
    this.#unstored.set(key, value);
    if (!wasUnstored)
      this.alerts.raise(
        "The window has no room to keep what you type here. Finish it before you close or reload.",
      );
  }
}
