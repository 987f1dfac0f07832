import { z } from "zod";
import { Evidence } from "../evidence.ts";

/** What a check saw of some words of the draft, whether or not it is worth a card. */
export const Observation = z.object({
  kind: z.enum([
    "quotation-verified",
    "quotation-differs",
    "quotation-not-found",
    "copied",
    "paraphrase",
    "figure-found",
    "figure-differs",
    "figure-not-found",
  ]),
  /** In the run of prose that was checked. */
  from: z.int(),
  to: z.int(),
  evidence: Evidence.optional(),
});
export type Observation = z.infer<typeof Observation>;
