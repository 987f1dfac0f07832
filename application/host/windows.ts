import { done, ok, type Result } from "../../domain/result.ts";
import type { Clock, NewId } from "../async/clock.ts";
import { within } from "../async/deadline.ts";
import { agentContract } from "../contracts/agent.ts";
import { bridgeContract, type BridgeContract } from "../contracts/bridge.ts";
import type { Notice } from "../contracts/notice.ts";
import { storageContract } from "../contracts/storage.ts";
import type { Channel } from "../rpc/channel.ts";
import { dispatcher, forwardTo, type Handlers } from "../rpc/contract.ts";
import { Peer } from "../rpc/peer.ts";
import { Consumer } from "./consumer.ts";
import type { Host } from "./host.ts";
import { FLUSH_WAIT_MS, OpenWindows } from "./open-windows.ts";
import type { PickedFiles } from "./picked-files.ts";
import { Recovery, type Rescue } from "./recovery.ts";

/** The host's side of the bridge. A shell brings a channel for each window and nothing else. */
export class Windows {
  readonly recovery: Recovery;
  readonly #open: OpenWindows;
  /** Alerts that came while no window was open, for the next one. */
  readonly #unheard: Notice[] = [];

  constructor(
    private readonly host: Host,
    readonly pickedFiles: PickedFiles,
    private readonly clock: Clock,
    private readonly newId: NewId,
    rescue: Rescue,
  ) {
    this.recovery = new Recovery((projectName) => host.start(projectName), rescue);
    this.#open = new OpenWindows(clock);
    host.notices.subscribe((notice) => {
      if (notice.type === "host.alert" && this.#open.isEmpty) this.#unheard.push(notice);
    });
  }

  connect(channel: Channel): void {
    const consumer = new Consumer(this.newId(), (notice) => window.notify(notice));
    const handlers = this.#handlers(consumer, (takeOver) => this.#open.claim(window, takeOver));
    const window: Peer = new Peer(channel, dispatcher(bridgeContract, handlers, "renderer"));
    channel.onClose(this.#open.add(window));
    channel.onClose(this.host.notices.subscribe((notice) => consumer.hear(notice)));
  }

  /** Succeeds once every window's text is committed. A shell waits for this before it closes or quits. */
  async flush(): Promise<Result<null>> {
    const flushed = await this.#open.flush();
    if (!this.host.recovery) return flushed;
    await within(this.clock, FLUSH_WAIT_MS, this.host.recovery);
    return this.#open.flush();
  }

  #handlers(consumer: Consumer, claim: (takeOver: boolean) => Promise<boolean>): Handlers<BridgeContract> {
    const { host, pickedFiles } = this;
    return {
      ...forwardTo(storageContract, host.storage.call),
      ...forwardTo(agentContract, host.callAgent),
      ...this.recovery.handlers,
      "window.claim": async ({ takeOver }) => ok({ mayEdit: await claim(takeOver) }),
      "window.ready": () => {
        for (const notice of this.#unheard.splice(0)) consumer.hear(notice);
        return host.loadPi();
      },
      "window.acknowledge": ({ consumerId, sequence }) => consumer.acknowledge(consumerId, sequence),
      "window.hydrate": async () => {
        const snapshot = await consumer.hydrate(() =>
          host.storage.call("project.snapshot", { projectId: host.project.projectId }),
        );
        return snapshot.ok
          ? ok({ ...snapshot.value, consumerId: consumer.id, partner: host.partner.get() })
          : snapshot;
      },
      "window.openProject": ({ projectId }) =>
        projectId === host.project.projectId ? done : host.openProject(projectId),
      "activity.recent": () => ok(host.activity.entries),
      "file.importDocument": ({ projectId, ticket, splitLevel }) =>
        pickedFiles.redeem(ticket, (file) =>
          host.storage.call("document.import", { projectId, file, splitLevel }),
        ),
      "file.importSource": ({ projectId, ticket }) =>
        pickedFiles.redeem(ticket, (file) => host.storage.call("source.import", { projectId, file })),
    };
  }
}
