import { dispatcher } from "../../application/contracts/contract.ts";
import { examinerContract } from "../../application/contracts/examiner.ts";
import { openExaminer } from "../../application/examiner/examiner.ts";
import { memoryPassageIndex } from "./memory-passage-index.ts";

/** The real examiner, on the caller's thread. */
export const memoryExaminer = (stores, files, openIndex = memoryPassageIndex) => ({
  call: dispatcher(examinerContract, openExaminer({ stores, files, openIndex }), "host"),
  stop: async () => undefined,
});
