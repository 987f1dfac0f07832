import { ok } from "../../../domain/result.ts";
import type { checkerOperations } from "../../contracts/checker.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { StoragePorts } from "../storage-ports.ts";
import { CheckerInstallation } from "./checker-installation.ts";

export function checkerHandlers({ checker, analysis }: StoragePorts): Handlers<typeof checkerOperations> {
  const installation = new CheckerInstallation(checker, analysis);
  return {
    "checker.status": () => ok(installation.status()),
    "checker.install": () => installation.install(),
    "checker.installFrom": ({ folder }) => installation.install(folder),
    "checker.pause": () => installation.pause(),
    "checker.remove": () => installation.remove(),
    "checker.step": (input) => analysis.call("checker.step", input),
  };
}
