import { z } from "zod";
import { Id, Revision } from "../../identity.ts";
import { placeAt, sameAnchor } from "../../manuscript/anchor/anchor.ts";
import type { Passage } from "../../manuscript/document/passage.ts";
import type { Span } from "../../manuscript/text/fold.ts";
import { BUILT_IN_CHECK } from "../../suggestion/author.ts";
import { Proposal } from "../../suggestion/suggestion.ts";
import type { Evidence } from "../evidence.ts";
import { editFootnote } from "./footnote-edit.ts";
import type { Observation } from "./observation.ts";
import type { Footnote } from "./prose.ts";

/** What a check makes of some words of the draft, and the words of a source text that it goes by. */
export interface Correction extends Span {
  replacement: string;
  title: string;
  body: string;
  source: Span;
}

/** A correction whose source words have been placed. */
export type Fix = Omit<Correction, "source"> & {
  kind: "edit" | "note";
  evidence: Evidence[];
  footnoteQuote?: string;
};

export interface Checked {
  fixes: Fix[];
  observations: Observation[];
}

/** A fix to a footnote's words is anchored to its mark. Where its markup forbids an edit, it is a note. */
export function inFootnote({ from, to, text, markdown }: Footnote, fix: Fix): Fix {
  const footnoteQuote = text.slice(fix.from, fix.to);
  const onMark = { ...fix, from, to, title: "A quotation in this footnote differs from its source" };
  if (fix.kind === "edit" && editFootnote(markdown, footnoteQuote, fix.replacement) !== undefined)
    return { ...onMark, footnoteQuote };
  const body = `The footnote has “${footnoteQuote.slice(0, 2_000)}”. ${fix.body}`;
  return { ...onMark, kind: "note", body, replacement: "" };
}

export const proposalOf = (passage: Passage, { from, to, ...fix }: Fix): Proposal => ({
  ...fix,
  anchor: placeAt(passage, { from, to }).anchor,
  author: BUILT_IN_CHECK,
});

export const sayTheSame = (a: Proposal, b: Proposal): boolean =>
  sameAnchor(a.anchor, b.anchor) &&
  a.replacement === b.replacement &&
  a.footnoteQuote === b.footnoteQuote &&
  a.body === b.body &&
  a.evidence[0]?.sourceId === b.evidence[0]?.sourceId &&
  a.evidence[0]?.quote === b.evidence[0]?.quote;

export const Finding = z.object({ documentId: Id, proposal: Proposal });
export type Finding = z.infer<typeof Finding>;

/** Everything that the checks find in a project, and the revision at which they read each document. */
export const Findings = z.object({ findings: z.array(Finding), readRevision: z.record(Id, Revision) });
export type Findings = z.infer<typeof Findings>;
