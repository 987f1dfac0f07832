import type { ModelChoice, Server } from "../../domain/model/choice.ts";
import type { Result } from "../../domain/result.ts";
import type { Handlers } from "../contracts/contract.ts";
import type { ModelCatalogue, modelOperations, ModelSummary } from "../contracts/models.ts";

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
  setup: () => Promise<ModelSetup>,
  reopen: () => Promise<Result<null>>,
): Handlers<typeof modelOperations> {
  const thenReopen = (changed: Result<null>) => (changed.ok ? reopen() : changed);
  return {
    "models.catalogue": async () => (await setup()).catalogue(),
    "models.list": async (server) => (await setup()).list(server),
    "models.test": async (choice) => (await setup()).test(choice),
    "models.choose": async (choice) => thenReopen(await (await setup()).choose(choice)),
    "models.forgetKey": async ({ provider }) => thenReopen(await (await setup()).forgetKey(provider)),
    "models.reload": reopen,
  };
}
