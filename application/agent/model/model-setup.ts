import type { ModelChoice, Server } from "../../../domain/partner/model-choice.ts";
import type { Result } from "../../../domain/result.ts";
import type { AgentContract } from "../../contracts/agent.ts";
import type { ModelCatalogue, ModelSummary } from "../../contracts/partner.ts";
import type { HandlersFor } from "../../rpc/contract.ts";

/** The files that say which model the partner uses. */
export interface ModelSetup {
  catalogue(): Promise<Result<ModelCatalogue>>;
  list(server: Server): Promise<Result<ModelSummary[]>>;
  /** Sends one short request that holds none of the writer's text, and saves nothing. */
  test(choice: ModelChoice): Promise<Result<null>>;
  choose(choice: ModelChoice): Promise<Result<null>>;
  forgetKey(provider: string): Promise<Result<null>>;
}

/** `reopen` leaves the partner stopped, so a new provider sees nothing until the writer starts it. */
export function modelHandlers(
  withSetup: <T>(act: (setup: ModelSetup) => Promise<Result<T>>) => Promise<Result<T>>,
  reopen: () => Promise<Result<null>>,
): HandlersFor<AgentContract, "models"> {
  return {
    "models.catalogue": () => withSetup((setup) => setup.catalogue()),
    "models.list": (server) => withSetup((setup) => setup.list(server)),
    "models.test": (choice) => withSetup((setup) => setup.test(choice)),
    "models.choose": async (choice) => {
      const chosen = await withSetup((setup) => setup.choose(choice));
      return chosen.ok ? reopen() : chosen;
    },
    "models.forgetKey": async ({ provider }) => {
      const forgotten = await withSetup((setup) => setup.forgetKey(provider));
      // Being left offline is no failure here.
      if (forgotten.ok) await reopen();
      return forgotten;
    },
    "models.reload": reopen,
  };
}
