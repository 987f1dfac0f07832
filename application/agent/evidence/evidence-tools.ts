import { z } from "zod";
import { MAX_VERDICTS_A_BATCH } from "../../../domain/evidence/claim.ts";
import { MAX_QUERY_CHARACTERS } from "../../../domain/evidence/evidence.ts";
import { tool, type Tool } from "../model/tool.ts";
import { Check, type FactChecker } from "./fact-checker.ts";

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
