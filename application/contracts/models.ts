import { z } from "zod";
import { ModelChoice, Server } from "../../domain/partner/model-choice.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

export const ModelSummary = z.object({
  id: z.string(),
  name: z.string(),
  contextTokens: z.number().optional(),
  /** Dollars for a million tokens, where the price is known. */
  price: z.object({ input: z.number(), output: z.number() }).optional(),
});
export type ModelSummary = z.infer<typeof ModelSummary>;

/** Says where a key comes from, and has no field that could hold one. */
export const ProviderSummary = z.object({
  id: z.string(),
  name: z.string(),
  address: z.string(),
  credential: z.enum(["none", "saved", "environment", "file"]),
  takesKey: z.boolean(),
  models: z.array(ModelSummary),
});
export type ProviderSummary = z.infer<typeof ProviderSummary>;

export const ModelCatalogue = z.object({ folder: z.string(), providers: z.array(ProviderSummary) });
export type ModelCatalogue = z.infer<typeof ModelCatalogue>;

/** Only `models.list` and `models.test` contact anything. */
export const modelOperations = {
  "models.catalogue": { callers: ["renderer"], input: Nothing, output: ModelCatalogue },
  "models.list": { callers: ["renderer"], input: Server, output: z.array(ModelSummary) },
  "models.test": { callers: ["renderer"], input: ModelChoice, output: Nothing },
  "models.choose": { callers: ["renderer"], input: ModelChoice, output: Nothing },
  "models.forgetKey": {
    callers: ["renderer"],
    input: z.strictObject({ provider: z.string() }),
    output: Nothing,
  },
  "models.reload": { callers: ["renderer"], input: Nothing, output: Nothing },
} as const satisfies Contract;
