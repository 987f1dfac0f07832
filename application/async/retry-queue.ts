import type { Result } from "../../domain/result.ts";

type Write = () => Promise<Result<null>>;

/**
 * Records of what has already happened, such as a charge, which storage must get even if it is away just now.
 * One that storage took and did not live to confirm is stored twice, which errs toward spending less.
 */
export class RetryQueue {
  readonly #owed: Write[] = [];

  add(write: Write): void {
    this.#owed.push(write);
    void this.settle();
  }

  async settle(): Promise<void> {
    await Promise.all(
      this.#owed.splice(0).map(async (write) => (await write()).ok || this.#owed.push(write)),
    );
  }
}
