import { z } from "zod";
import { clipToTokens } from "../../manuscript/text/tokens.ts";
import { done, refuse, type Result } from "../../result.ts";

export const QUORUM = 3;
/** A first try and one retry. */
export const ATTEMPTS = 2;
export const SYNTHESISER = "synthesiser";

/** By the name of each one's agent file. */
export const REVIEWERS = {
  evidence: "evidence",
  structure: "structure",
  sceptic: "sceptic",
  continuity: "continuity",
  "readers-advocate": "reader's advocate",
} as const;

export const Reviewer = z.enum(Object.keys(REVIEWERS) as (keyof typeof REVIEWERS)[]);
export type Reviewer = z.infer<typeof Reviewer>;

export type Reports = Partial<Record<Reviewer, string>>;

export const Critique = z.object({ synthesis: z.string(), missing: z.array(Reviewer) });
export type Critique = z.infer<typeof Critique>;

export const missingFrom = (reports: Reports): Reviewer[] =>
  Reviewer.options.filter((name) => !reports[name]);

export const describeMissing = (missing: Reviewer[]): string =>
  missing.length > 0
    ? `No report came from: ${missing.map((name) => REVIEWERS[name]).join(", ")}.`
    : "All five reviewers reported.";

export function checkQuorum(reports: Reports, lastFailure: string): Result<null> {
  const missing = missingFrom(reports);
  const present = Reviewer.options.length - missing.length;
  if (present >= QUORUM) return done;
  return refuse(
    "no-quorum",
    `Only ${present} of the five reviewers reported, and ${QUORUM} are needed. ${describeMissing(missing)} ${lastFailure}`,
  );
}

/** Every reviewer gets these same words and nothing of the others, which is what keeps them blind. */
export const reviewTask = (dossier: string): string =>
  `Examine this plan for a piece of writing.\n\n${dossier}`;

/** The reports go in word for word, unless the model's window cannot hold them. */
export function synthesisTask(dossier: string, reports: Reports, maxReportTokens: number): string {
  const sections = Reviewer.options.flatMap((name) =>
    reports[name] ? [`## Report: ${REVIEWERS[name]}\n${clipToTokens(reports[name], maxReportTokens)}`] : [],
  );
  const request = "Reconcile these reports on a plan for a piece of writing, and list where they disagree.";
  return [`${request} ${describeMissing(missingFrom(reports))}`, dossier, ...sections].join("\n\n");
}
