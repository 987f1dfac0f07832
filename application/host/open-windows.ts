import { done, refuse, type Result } from "../../domain/result.ts";
import type { Clock } from "../async/clock.ts";
import { within } from "../async/deadline.ts";
import { SerialQueue } from "../async/serial-queue.ts";
import type { Peer } from "../rpc/peer.ts";

export const TAKEOVER_WAIT_MS = 3_000;
export const FLUSH_WAIT_MS = 10_000;

const NO_ANSWER = refuse("no-answer", "The window is not answering.");

/** The windows that are connected, and which one of them may edit. */
export class OpenWindows {
  readonly #open = new Set<Peer>();
  readonly #claims = new SerialQueue();
  #editor: Peer | undefined;

  constructor(private readonly clock: Clock) {}

  get isEmpty(): boolean {
    return this.#open.size === 0;
  }

  /** Gives the function that removes it. */
  add(window: Peer): () => void {
    this.#open.add(window);
    return () => this.#open.delete(window);
  }

  /** The older window gets a short while to save. What it saves later than that is merged. */
  claim(window: Peer, takeOver: boolean): Promise<boolean> {
    return this.#claims.run(async () => {
      const older = this.#editor;
      if (older && older !== window && this.#open.has(older)) {
        if (!takeOver) return false;
        await within(this.clock, TAKEOVER_WAIT_MS, older.call("window.giveWay", null));
      }
      this.#editor = window;
      return true;
    });
  }

  /** Succeeds once every window's text is committed. */
  async flush(): Promise<Result<null>> {
    const flushes = Promise.all([...this.#open].map((window) => window.call("window.flush", null)));
    const answers = (await within(this.clock, FLUSH_WAIT_MS, flushes)) ?? [NO_ANSWER];
    return answers.find((answer) => !answer.ok) ?? done;
  }
}
