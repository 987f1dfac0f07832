import type { Delivery } from "../../../domain/data/delivery/event.ts";
import { arrivalOf } from "../../../domain/data/delivery/order.ts";
import { done, type Result } from "../../../domain/result.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import { Signal } from "../../async/signal.ts";
import type { BridgeContract, DesktopBridge } from "../../contracts/bridge.ts";
import type { Output } from "../../rpc/contract.ts";

export type Hydration = Output<BridgeContract, "window.hydrate">;

/** Turns what the host sends into a snapshot followed by each later delivery, once and in order. */
export class DeliveryStream {
  readonly snapshots = new Signal<Hydration>();
  readonly deliveries = new Signal<Delivery>();
  /** While this is set, a snapshot of any other project is passed over. */
  heldProjectId: string | undefined;
  readonly #queue = new SerialQueue();
  #place: { consumerId: string; sequence: number } | undefined;

  /** Subscribes at once, so that nothing committed while a snapshot is read can be missed. */
  constructor(private readonly bridge: DesktopBridge) {
    bridge.subscribe((notice) => {
      if (notice.type === "project.committed") void this.#queue.run(() => this.#receive(notice.delivery));
      if (notice.type === "project.invalidated") void this.hydrate();
    });
  }

  hydrate(): Promise<Result<null>> {
    return this.#queue.run(() => this.#takeSnapshot());
  }

  async #takeSnapshot(): Promise<Result<null>> {
    const snapshot = await this.bridge.call("window.hydrate", null);
    if (!snapshot.ok) return snapshot;
    this.#place = { consumerId: snapshot.value.consumerId, sequence: snapshot.value.sequence };
    if (!this.heldProjectId || this.heldProjectId === snapshot.value.project.id)
      this.snapshots.emit(snapshot.value);
    return done;
  }

  async #receive(delivery: Delivery): Promise<unknown> {
    const place = this.#place;
    if (!place) return this.#takeSnapshot();
    const arrival = arrivalOf(place.sequence, delivery);
    if (arrival === "duplicate") return undefined;
    const replayed =
      arrival === "gap" ? await this.bridge.call("delivery.replay", { after: place.sequence }) : undefined;
    if (replayed?.ok === false) return this.#takeSnapshot();

    for (const next of replayed?.value ?? [delivery]) {
      this.deliveries.emit(next);
      place.sequence = next.sequence;
    }
    return void this.bridge.call("window.acknowledge", { ...place });
  }
}
