import { z } from "zod";
import { Id, Revision } from "../identity.ts";
import { Proposal } from "../suggestion/suggestion.ts";
import type { Span } from "../text/fold.ts";

/** Stands where a model's name would, on a suggestion that no model made. */
export const BUILT_IN = "built-in";

/** What a check makes of some words of the draft, and the words of a source text that it goes by. */
export interface Correction extends Span {
  replacement: string;
  title: string;
  body: string;
  source: Span;
}

export const Finding = z.object({ documentId: Id, proposal: Proposal });
export type Finding = z.infer<typeof Finding>;

/** Everything that the checks find in a project, and the revision at which they read each document. */
export const Findings = z.object({ findings: z.array(Finding), readAt: z.record(Id, Revision) });
export type Findings = z.infer<typeof Findings>;
