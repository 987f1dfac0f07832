import { z } from "zod";
import { Evidence } from "../evidence.ts";
import { Credit } from "./credit.ts";

export const ObservationKind = z.enum([
  "quotation-verified",
  "quotation-differs",
  "quotation-not-found",
  /** Dialogue, or too short or unfinished to judge. It is counted, and not drawn. */
  "quotation-skipped",
  "copied",
  "paraphrase",
  "figure-found",
  "figure-differs",
  "figure-not-found",
]);
export type ObservationKind = z.infer<typeof ObservationKind>;

/** What a check saw of some words of the draft, whether or not it is worth a card. */
export const Observation = z.object({
  kind: ObservationKind,
  /** In the run of prose that was checked. */
  from: z.int(),
  to: z.int(),
  /** Where the words stand in the footnote whose mark is at `from`. */
  inFootnote: z.object({ from: z.int(), to: z.int() }).optional(),
  evidence: Evidence.optional(),
  /** How many of the words were taken from the evidence's source. */
  words: z.int().optional(),
  /** Where a copied run has words of the writer's, counted from its start. An empty one leaves out some of the source's. */
  changes: z.array(z.object({ from: z.int(), to: z.int() })).optional(),
  /** A copied run that gets no card: it is short, or a figure in it has one first. */
  isHeldBack: z.boolean().optional(),
  /** Whose a quotation that was not found is said to be. */
  credit: Credit.optional(),
});
export type Observation = z.infer<typeof Observation>;
