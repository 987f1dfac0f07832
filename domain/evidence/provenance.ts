import { z } from "zod";
import { counted, figure } from "../counted.ts";
import { Id } from "../identity.ts";
import { Anchor } from "../manuscript/anchor/anchor.ts";
import { ObservationKind, type Observation } from "./checks/observation.ts";
import { Verdict } from "./claim.ts";
import { Evidence } from "./evidence.ts";

/** What the provenance view draws, in the order of its legend. */
export const MarkKind = z.enum([...ObservationKind.exclude(["quotation-skipped"]).options, "doubted"]);
export type MarkKind = z.infer<typeof MarkKind>;

export const ProvenanceMark = z.object({ kind: MarkKind, anchor: Anchor, evidence: Evidence.optional() });
export type ProvenanceMark = z.infer<typeof ProvenanceMark>;

/** What the draft takes from one source, as a request for permission needs it. */
const SourceTotal = z.object({
  sourceId: Id,
  /** Its file's name. */
  source: z.string(),
  title: z.string(),
  quotations: z.int(),
  quotedWords: z.int(),
  longestQuotationWords: z.int(),
  /** Outside quotation marks. */
  copiedWords: z.int(),
});
type SourceTotal = z.infer<typeof SourceTotal>;

export const TOTAL_COLUMNS = [
  { field: "quotedWords", heading: "Words quoted" },
  { field: "quotations", heading: "Quotations" },
  { field: "longestQuotationWords", heading: "Longest" },
  { field: "copiedWords", heading: "Words copied" },
] as const;

export const Tally = z.object({
  hasSources: z.boolean(),
  counts: z.partialRecord(z.enum([...ObservationKind.options, "doubted"]), z.int()),
  /** The on-device checker's, if it is installed. */
  verdicts: z.partialRecord(Verdict, z.int()).optional(),
  /** The most used first. */
  totals: z.array(SourceTotal),
});
export type Tally = z.infer<typeof Tally>;

export function tallyOf(
  observations: Observation[],
  sources: Pick<SourceTotal, "sourceId" | "source" | "title">[],
): Tally {
  const taken = Map.groupBy(
    observations.filter(({ kind, words }) => words && kind !== "paraphrase"),
    ({ evidence }) => evidence?.sourceId,
  );
  const sum = (some: Observation[]) => some.reduce((total, { words }) => total + words!, 0);
  const totals = sources.flatMap((source) => {
    if (!taken.has(source.sourceId)) return [];
    const { copied = [], quoted = [] } = Object.groupBy(taken.get(source.sourceId)!, ({ kind }) =>
      kind === "copied" ? kind : "quoted",
    );
    return {
      ...source,
      quotations: quoted.length,
      quotedWords: sum(quoted),
      longestQuotationWords: quoted.reduce((longest, { words }) => Math.max(longest, words!), 0),
      copiedWords: sum(copied),
    };
  });
  const byKind = Map.groupBy(observations, ({ kind }) => kind);
  return {
    hasSources: sources.length > 0,
    counts: Object.fromEntries(Array.from(byKind, ([kind, { length }]) => [kind, length])),
    totals: totals.toSorted((a, b) => b.quotedWords + b.copiedWords - (a.quotedWords + a.copiedWords)),
  };
}

const listed = new Intl.ListFormat("en-GB");

function outcomeOf(noun: string, matched = 0, differing = 0, unmatched = 0): string | undefined {
  const total = matched + differing + unmatched;
  if (total === 0) return undefined;
  const outcomes = [
    `${figure(matched)} matched a source`,
    ...(differing > 0 ? [`${figure(differing)} differed from one`] : []),
    ...(unmatched > 0 ? [`${counted(unmatched, "was", "were")} not found`] : []),
  ];
  return `Of ${counted(total, noun)}, ${listed.format(outcomes)}.`;
}

function describeVerdicts({ supported = 0, contradicted = 0, not_found: unsure = 0 }): string {
  const judged = supported + contradicted + unsure;
  if (judged === 0)
    return "The on-device checker has judged nothing so far. It needs an English sentence with a passage.";
  const found = `The on-device checker has judged ${counted(judged, "sentence")}`;
  return `${found}: ${figure(supported)} seemed supported and ${figure(contradicted)} contradicted. It can miss errors. Evidence → Claims lists them.`;
}

/** What the checks did and did not establish, since no card would otherwise read as approval. */
export function describeTally({ hasSources, counts, verdicts }: Tally): string {
  if (!hasSources) return "There are no sources yet, so no quotation or figure has been checked.";
  const skipped = counts["quotation-skipped"];
  const outcomes = [
    outcomeOf(
      "quotation",
      counts["quotation-verified"],
      counts["quotation-differs"],
      counts["quotation-not-found"],
    ),
    skipped &&
      `${counted(skipped, "line of dialogue or short phrase was", "lines of dialogue or short phrases were")} passed over.`,
    outcomeOf("figure", counts["figure-found"], counts["figure-differs"], counts["figure-not-found"]),
  ].filter(Boolean);
  return [
    outcomes.join(" ") || "No quotation or figure was found to check.",
    verdicts
      ? describeVerdicts(verdicts)
      : "Only a model can check whether your own wording says what the sources mean.",
  ].join(" ");
}
