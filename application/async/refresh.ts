import type { Cancel, Clock } from "./clock.ts";

/** Work that is worth doing once things have gone quiet. It never overlaps itself, and no request is lost. */
export class Refresh {
  #cancel: Cancel | undefined;
  #isRunning = false;
  #isWanted = false;

  constructor(
    private readonly clock: Clock,
    private readonly work: () => Promise<void>,
  ) {}

  after(delayMs: number): void {
    this.#cancel?.();
    this.#cancel = this.clock.after(delayMs, () => void this.now());
  }

  async now(): Promise<void> {
    this.#isWanted = true;
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.#isWanted) {
        this.#isWanted = false;
        await this.work();
      }
    } finally {
      this.#isRunning = false;
    }
  }
}
