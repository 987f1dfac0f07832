import { refuse } from "../../domain/result.ts";
import { bridgeContract, type BridgeContract, type DesktopBridge } from "../contracts/bridge.ts";
import type { Call, Input, Output } from "../rpc/contract.ts";
import type { Alerts } from "./alerts.ts";
import { NOT_SAVED_YET } from "./manuscript/active-document.ts";

/** How a feature reaches the host. An operation whose contract says `needsSavedText` waits for the page's save. */
export class HostRequests {
  readonly subscribe: DesktopBridge["subscribe"] = (listener) => this.bridge.subscribe(listener);
  readonly dialogs: Pick<DesktopBridge, "pickFiles" | "offerFile">;

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly alerts: Alerts,
    private readonly savePage: () => Promise<boolean>,
  ) {
    this.dialogs = bridge;
  }

  /** The usual way. A refusal is raised as an alert, and gives undefined. */
  async ask<N extends keyof BridgeContract>(
    name: N,
    input: Input<BridgeContract, N>,
  ): Promise<Output<BridgeContract, N> | undefined> {
    return this.alerts.unwrap(await this.attempt(name, input));
  }

  /** For a caller that shows a refusal in its own place, or has reason to pass over it. */
  readonly attempt: Call<BridgeContract> = async (name, input) =>
    "needsSavedText" in bridgeContract[name] && !(await this.savePage())
      ? refuse("not-saved", NOT_SAVED_YET)
      : this.bridge.call(name, input);

  async saveFile(...file: Parameters<DesktopBridge["saveFile"]>): Promise<void> {
    this.alerts.unwrap(await this.bridge.saveFile(...file));
  }
}
