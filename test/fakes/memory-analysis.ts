import { openAnalysis } from "../../application/analysis/analysis.ts";
import { analysisContract } from "../../application/contracts/analysis.ts";
import { dispatcher } from "../../application/rpc/contract.ts";
import { FakeClock } from "./fake-clock.ts";
import { memoryPassageIndex } from "./memory-passage-index.ts";
import { scriptedModels } from "./scripted-models.ts";

/** The real analysis, on the caller's thread. */
export const memoryAnalysis = (
  stores,
  files,
  openIndex = memoryPassageIndex,
  clock = new FakeClock(),
  models = scriptedModels({ isInstalled: false }),
) => ({
  call: dispatcher(analysisContract, openAnalysis({ stores, files, openIndex, clock, models }), "host"),
  stop: async () => undefined,
});
