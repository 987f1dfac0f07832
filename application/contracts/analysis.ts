import { z } from "zod";
import { CheckUp } from "../../domain/data/maintenance-report.ts";
import { Findings } from "../../domain/evidence/checks/finding.ts";
import { Cited, Evidence } from "../../domain/evidence/evidence.ts";
import { Nothing, type Contract, type Thread } from "../rpc/contract.ts";
import { bookFactQueries } from "./book-facts.ts";
import { checkerOperations } from "./checker.ts";
import { evidenceOperations, provenanceOperations } from "./evidence.ts";
import { highlightOperations } from "./highlights.ts";
import { InProject } from "./library.ts";
import { sourceTextOperations } from "./reader.ts";

/** What storage asks of the thread that searches and checks. */
export const analysisContract = {
  "evidence.search": evidenceOperations["evidence.search"],
  "claims.due": evidenceOperations["claims.due"],
  "claims.list": evidenceOperations["claims.list"],
  "claims.coverage": evidenceOperations["claims.coverage"],
  "highlights.list": highlightOperations["highlights.list"],
  "highlights.search": highlightOperations["highlights.search"],
  ...provenanceOperations,
  ...bookFactQueries,
  "evidence.verify": {
    callers: [],
    /** `about` is the words of the draft that they are cited for. */
    input: InProject.extend({ quotes: z.array(Cited), about: z.string() }),
    output: z.array(Evidence),
  },
  /** Those of the words that a source has. */
  "sources.haveWords": {
    callers: [],
    input: InProject.extend({ words: z.array(z.string()) }),
    output: z.array(z.string()),
  },
  "checker.step": checkerOperations["checker.step"],
  "checks.find": { callers: [], input: InProject, output: Findings },
  "library.checkUp": { callers: [], input: Nothing, output: CheckUp },
  ...sourceTextOperations,
} as const satisfies Contract;

export type AnalysisContract = typeof analysisContract;
export type Analysis = Thread<AnalysisContract>;
