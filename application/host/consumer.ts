import { advanceOutbox, DETACHED, type OutboxEvent } from "../../domain/data/delivery/outbox.ts";
import { done, refuse, type Result } from "../../domain/result.ts";
import type { Notice } from "../contracts/notice.ts";

/** One page load's place in the delivery stream. Performs what `advanceOutbox` decides. */
export class Consumer {
  #outbox = DETACHED;

  constructor(
    readonly id: string,
    private readonly notify: (notice: Notice) => void,
  ) {}

  hear(notice: Notice): void {
    if (notice.type === "project.committed") this.#advance({ type: "committed", delivery: notice.delivery });
    else if (notice.type === "project.invalidated") this.#advance({ type: "invalidated" });
    else this.notify(notice);
  }

  /** Holds deliveries back while the snapshot is read, then hands over those above it. */
  async hydrate<T extends { sequence: number }>(read: () => Promise<Result<T>>): Promise<Result<T>> {
    this.#advance({ type: "snapshotRequested" });
    const snapshot = await read();
    if (snapshot.ok) this.#advance({ type: "snapshotRead", covered: snapshot.value.sequence });
    return snapshot;
  }

  acknowledge(consumerId: string, sequence: number): Result<null> {
    if (consumerId !== this.id) return refuse("unknown-consumer", "That consumer has ended.");
    this.#advance({ type: "acknowledged", sequence });
    return done;
  }

  #advance(event: OutboxEvent): void {
    const [outbox, handovers] = advanceOutbox(this.#outbox, event);
    this.#outbox = outbox;
    for (const handover of handovers) {
      this.notify(
        handover === "take-snapshot"
          ? { type: "project.invalidated" }
          : { type: "project.committed", delivery: handover },
      );
    }
  }
}
