import type { Cancel, Clock } from "../../async/clock.ts";
import type { Semaphore } from "../../async/semaphore.ts";

export const DEADLINE_MINUTES = 10;

/**
 * A subagent's time in one of the semaphore's slots. It steps out while it waits for subagents of its own, so a tree
 * cannot deadlock on the limit; and its deadline runs only while it is in.
 */
export class TimedSlot {
  readonly #overtime = new AbortController();
  readonly deadline = this.#overtime.signal;
  #remainingMs = DEADLINE_MINUTES * 60_000;
  #current: { startedAt: number; cancel: Cancel } | undefined;

  constructor(
    private readonly semaphore: Semaphore,
    private readonly clock: Clock,
  ) {}

  async stepIn(): Promise<void> {
    await this.semaphore.acquire();
    const cancel = this.clock.after(this.#remainingMs, () => this.#overtime.abort());
    this.#current = { startedAt: this.clock.now(), cancel };
  }

  stepOut(): void {
    if (!this.#current) return;
    this.#current.cancel();
    this.#remainingMs -= this.clock.now() - this.#current.startedAt;
    this.#current = undefined;
    this.semaphore.release();
  }
}
