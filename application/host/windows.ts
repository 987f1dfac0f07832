import { ok } from "../../domain/result.ts";
import { agentContract } from "../contracts/agent.ts";
import { bridgeContract, type BridgeContract } from "../contracts/bridge.ts";
import type { Channel } from "../contracts/channel.ts";
import { dispatcher, forwardTo, type Handlers } from "../contracts/contract.ts";
import { Peer } from "../contracts/peer.ts";
import { storageContract } from "../contracts/storage.ts";
import type { Host } from "./host.ts";
import type { PickedFiles } from "./picked-files.ts";

/** The host's side of the bridge. A shell brings a channel for each window and nothing else. */
export class Windows {
  constructor(
    private readonly host: Host,
    readonly pickedFiles: PickedFiles,
  ) {}

  connect(channel: Channel): void {
    const window = new Peer(channel, dispatcher(bridgeContract, this.#handlers(), "renderer"));
    channel.onClose(this.host.notices.subscribe((notice) => window.notify(notice)));
  }

  #handlers(): Handlers<BridgeContract> {
    const { host, pickedFiles } = this;
    const inProject = () => ({ projectId: host.project.projectId });
    return {
      ...forwardTo(storageContract, host.storage.call),
      ...forwardTo(agentContract, host.agent.call),
      "window.hydrate": async () => {
        const snapshot = await host.storage.call("project.snapshot", inProject());
        return snapshot.ok ? ok({ ...snapshot.value, partner: host.partner.get() }) : snapshot;
      },
      "activity.recent": () => ok(host.activity.entries),
      "file.importDocument": ({ ticket }) =>
        pickedFiles.redeem(ticket, (file) => host.storage.call("document.import", { ...inProject(), file })),
      "file.importSource": ({ ticket }) =>
        pickedFiles.redeem(ticket, (file) => host.storage.call("source.import", { ...inProject(), file })),
    };
  }
}
