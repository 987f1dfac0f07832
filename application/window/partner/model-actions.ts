import type { ModelChoice, Server } from "../../../domain/partner/model-choice.ts";
import type { Result } from "../../../domain/result.ts";
import { Observable } from "../../async/signal.ts";
import type { ModelCatalogue } from "../../contracts/partner.ts";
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

  list(server: Server) {
    return this.host.attempt("models.list", server);
  }

  test(choice: ModelChoice) {
    return this.host.attempt("models.test", choice);
  }

  choose(choice: ModelChoice) {
    return this.#thenLoad(this.host.attempt("models.choose", choice));
  }

  forgetKey(provider: string) {
    return this.#thenLoad(this.host.attempt("models.forgetKey", { provider }));
  }

  /** Takes up files that were edited by hand. */
  reload() {
    return this.#thenLoad(this.host.attempt("models.reload", null));
  }

  async #thenLoad(change: Promise<Result<null>>): Promise<Result<null>> {
    const changed = await change;
    await this.load();
    return changed;
  }
}
