import type { z } from "zod";
import { ModelChoice, Server } from "../../domain/model/choice.ts";
import { refuse, type Result } from "../../domain/result.ts";
import type { DesktopBridge } from "../contracts/bridge.ts";
import type { ModelCatalogue } from "../contracts/models.ts";
import { Observable } from "../signal.ts";

/** A form's first fault is reported in its own words, which the contract's gate would dress up for a programmer. */
async function checked<I, O>(schema: z.ZodType<I>, input: I, send: (input: I) => Promise<Result<O>>) {
  const [issue] = schema.safeParse(input).error?.issues ?? [];
  return issue ? refuse("invalid-input", issue.message) : send(input);
}

/** Setting up a model. Each outcome goes back to the form, not to an alert. */
export class ModelActions {
  readonly catalogue = new Observable<Result<ModelCatalogue> | undefined>(undefined);

  constructor(private readonly bridge: DesktopBridge) {}

  async load(): Promise<void> {
    this.catalogue.set(await this.bridge.call("models.catalogue", null));
  }

  list(server: Server) {
    return checked(Server, server, (input) => this.bridge.call("models.list", input));
  }

  test(choice: ModelChoice) {
    return checked(ModelChoice, choice, (input) => this.bridge.call("models.test", input));
  }

  choose(choice: ModelChoice) {
    return this.#thenLoad(checked(ModelChoice, choice, (input) => this.bridge.call("models.choose", input)));
  }

  forgetKey(provider: string) {
    return this.#thenLoad(this.bridge.call("models.forgetKey", { provider }));
  }

  /** Takes up files that were edited by hand. */
  reload() {
    return this.#thenLoad(this.bridge.call("models.reload", null));
  }

  async #thenLoad(change: Promise<Result<null>>): Promise<Result<null>> {
    const changed = await change;
    await this.load();
    return changed;
  }
}
