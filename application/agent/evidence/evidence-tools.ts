import { z } from "zod";
import { Claim, MAX_VERDICTS_A_BATCH, Verdict } from "../../../domain/evidence/claim.ts";
import {
  MAX_QUERY_CHARACTERS,
  MAX_QUOTE_CHARACTERS,
  SourceQuote,
} from "../../../domain/evidence/evidence.ts";
import { tool, type Tool } from "../model/tool.ts";
import type { FactChecker } from "./fact-checker.ts";

const Check = z.object({
  quote: z.string().min(1).max(MAX_QUOTE_CHARACTERS).describe("Exact words from the draft's sentence."),
  verdict: Verdict,
  evidence: z.array(SourceQuote).max(4).optional(),
  note: Claim.shape.note.optional(),
  blockId: z.string().optional(),
});

export const evidenceTools = (checker: FactChecker): Tool[] => [
  tool({
    name: "search_sources",
    description:
      "Find the passages of the sources, and of the draft, that best match a sentence or some words.",
    parameters: z.object({ query: z.string().min(1).max(MAX_QUERY_CHARACTERS) }),
    run: ({ query }) => checker.search(query),
  }),
  tool({
    name: "record_checks",
    description:
      "Record a verdict on each factual sentence that you checked. All but not_found need evidence.",
    parameters: z.object({ checks: z.array(Check).min(1).max(MAX_VERDICTS_A_BATCH) }),
    run: ({ checks }) => checker.recordChecks(checks),
  }),
];
