import type { Result } from "../../../domain/result.ts";
import { Observable } from "../../async/signal.ts";
import type { BridgeContract } from "../../contracts/bridge.ts";
import type { ModelCatalogue } from "../../contracts/partner.ts";
import type { Input } from "../../rpc/contract.ts";
import { isReturn } from "../../rpc/outage.ts";
import { UNAVAILABLE } from "../../rpc/peer.ts";
import type { HostRequests } from "../host-requests.ts";

/** Setting up a model. Each outcome goes back to the form, not to an alert. */
export class ModelActions {
  readonly catalogue = new Observable<Result<ModelCatalogue> | undefined>(undefined);

  constructor(private readonly host: HostRequests) {
    // The catalogue is the agent's, which is back only when it says how it is.
    host.subscribe((notice) => {
      const catalogue = this.catalogue.get();
      if (
        (isReturn(notice) || notice.type === "agent.runtime") &&
        catalogue?.ok === false &&
        catalogue.code === UNAVAILABLE.code
      )
        void this.load();
    });
  }

  async load(): Promise<void> {
    this.catalogue.set(await this.host.attempt("models.catalogue", null));
  }

  /** Does what changes the catalogue, and reads it again. */
  async change<N extends "models.choose" | "models.forgetKey" | "models.reload">(
    name: N,
    input: Input<BridgeContract, N>,
  ) {
    const changed = await this.host.attempt(name, input);
    await this.load();
    return changed;
  }
}
