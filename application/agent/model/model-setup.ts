import type { ModelChoice, Server } from "../../../domain/partner/model-choice.ts";
import { done, type Result } from "../../../domain/result.ts";
import type { AgentContract } from "../../contracts/agent.ts";
import type { ModelCatalogue, ModelSummary, TestOutcome } from "../../contracts/partner.ts";
import type { HandlersFor } from "../../rpc/contract.ts";
import type { ToolDefinition } from "./tool.ts";

/** The files that say which model the partner uses. */
export interface ModelSetup {
  catalogue(): Promise<Result<ModelCatalogue>>;
  list(server: Server): Promise<Result<ModelSummary[]>>;
  /** Has the model call one of the tools, in a request that holds none of the writer's text. Saves nothing. */
  test(choice: ModelChoice, tools: ToolDefinition[], signal: AbortSignal): Promise<Result<TestOutcome>>;
  choose(choice: ModelChoice): Promise<Result<null>>;
  forgetKey(provider: string): Promise<Result<null>>;
}

/** `reopen` leaves the partner stopped, so a new provider sees nothing until the writer starts it. */
export function modelHandlers(
  withSetup: <T>(
    act: (setup: ModelSetup, tools: ToolDefinition[]) => Promise<Result<T>>,
  ) => Promise<Result<T>>,
  reopen: () => Promise<Result<null>>,
): HandlersFor<AgentContract, "models"> {
  let testing: AbortController | undefined;
  return {
    "models.catalogue": () => withSetup((setup) => setup.catalogue()),
    "models.list": (server) => withSetup((setup) => setup.list(server)),
    "models.test": (choice) => {
      testing?.abort();
      const { signal } = (testing = new AbortController());
      return withSetup((setup, tools) => setup.test(choice, tools, signal));
    },
    "models.cancelTest": () => {
      testing?.abort();
      return done;
    },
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
