import { z } from "zod";
import { Entailment } from "../../domain/evidence/on-device/judgement.ts";
import type { Contract } from "../rpc/contract.ts";

/** What the analysis thread asks of the threads that run the on-device checker's models. */
export const modelsContract = {
  "models.embed": { callers: [], input: z.object({ text: z.string() }), output: z.array(z.number()) },
  /** From about -11 for a passage on something else to about 11 for one that answers the query. */
  "models.relevance": {
    callers: [],
    input: z.object({ query: z.string(), passage: z.string() }),
    output: z.number(),
  },
  "models.entail": {
    callers: [],
    input: z.object({ premise: z.string(), claim: z.string() }),
    output: Entailment,
  },
} as const satisfies Contract;

export type ModelsContract = typeof modelsContract;
