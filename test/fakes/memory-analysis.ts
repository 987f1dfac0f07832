import { openExaminer } from "../../application/analysis/analysis.ts";
import { examinerContract } from "../../application/contracts/analysis.ts";
import { dispatcher } from "../../application/rpc/contract.ts";
import { FakeClock } from "./fake-clock.ts";
import { memoryPassageIndex } from "./memory-passage-index.ts";

/** The real examiner, on the caller's thread. */
export const memoryExaminer = (stores, files, openIndex = memoryPassageIndex, clock = new FakeClock()) => ({
  call: dispatcher(examinerContract, openExaminer({ stores, files, openIndex, clock }), "host"),
  stop: async () => undefined,
});
