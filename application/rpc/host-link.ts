import { Signal } from "../async/signal.ts";
import type { BridgeContract, DesktopBridge, FileDialogs } from "../contracts/bridge.ts";
import type { Notice } from "../contracts/notice.ts";
import type { Channel } from "./channel.ts";
import { typed, type Dispatch } from "./contract.ts";
import { HOST_GONE } from "./outage.ts";
import { Peer, UNAVAILABLE } from "./peer.ts";

/** A window's end of the bridge. It outlives its channel, because a browser tab outlives its host. */
export class HostLink {
  readonly #notices = new Signal<Notice>();
  #host: Peer | undefined;
  #wasLost = false;
  #answer: Dispatch = async () => UNAVAILABLE;

  attach(channel: Channel): this {
    this.#host = new Peer(channel, (name, input) => this.#answer(name, input));
    this.#host.notices.subscribe((notice) => this.#notices.emit(notice));
    channel.onClose(() => {
      this.#host = undefined;
      this.#wasLost = true;
      this.#notices.emit({ type: "host.link", isUp: false });
    });
    if (this.#wasLost) this.#notices.emit({ type: "host.link", isUp: true });
    return this;
  }

  /** Plain functions and plain results only: nothing else survives Electron's context bridge. */
  bridge(dialogs: FileDialogs): DesktopBridge {
    return {
      ...dialogs,
      call: typed<BridgeContract>(async (name, input) => this.#host?.call(name, input) ?? HOST_GONE),
      subscribe: this.#notices.subscribe,
      answer: (dispatch) => void (this.#answer = dispatch),
    };
  }
}
