import { z } from "zod";
import { figure } from "../counted.ts";
import { Backup } from "./backup.ts";

const FILE_PROBLEMS = [
  "missing-source",
  "changed-source",
  "missing-image",
  "changed-image",
  "missing-original",
  "changed-original",
] as const;

/** Says where the trouble is, never what the text or the suggestion said. */
export const Problem = z.object({
  kind: z.enum([
    "gap",
    "unknown-version",
    "bad-checksum",
    "invalid-payload",
    "bad-checkpoint",
    "projection-mismatch",
    "damaged-block",
    "unknown-block",
    "damaged-book-fact",
    ...FILE_PROBLEMS,
    "damaged-highlight",
    "damaged-database",
    "damaged-backup",
  ]),
  documentId: z.string().optional(),
  message: z.string(),
});
export type Problem = z.infer<typeof Problem>;

/** A missing or changed file, or a highlight, is for the writer to put back, and its message says how. */
export const needsRepair = ({ kind }: Problem): boolean =>
  kind !== "damaged-highlight" && !FILE_PROBLEMS.some((each) => each === kind);

export const Figures = z.object({
  documents: z.int(),
  revisions: z.int(),
  facts: z.int(),
  factBytes: z.int(),
  checkpoints: z.int(),
  /** The facts that lie at or below their document's newest checkpoint. */
  coveredFacts: z.int(),
  replayMs: z.number(),
  projectionMismatches: z.int(),
});

export const QuarantinedJson = z.object({
  documentId: z.string(),
  /** Such as "fact 12". */
  subject: z.string(),
  reason: z.string(),
  json: z.string(),
});
export type QuarantinedJson = z.infer<typeof QuarantinedJson>;

/** What reading the database through has found. Unlike a report, it holds text, and stays in storage. */
export const CheckUp = z.object({
  problems: z.array(Problem),
  distrusted: z.array(QuarantinedJson),
  /** Their facts are sound, but took long enough to replay that a checkpoint is due. */
  slowDocumentIds: z.array(z.string()),
  figures: Figures,
  /** The stored images that each document shows. */
  images: z.array(z.object({ documentId: z.string(), url: z.string() })),
});
export type CheckUp = z.infer<typeof CheckUp>;

export const MaintenanceReport = z.object({
  isHealthy: z.boolean(),
  problems: z.array(Problem),
  /** What was wrong before a repair, and is no longer. */
  repaired: z.array(Problem),
  databaseBytes: z.int(),
  ...Figures.shape,
  quarantined: z.int(),
  newestBackup: Backup.nullable(),
});
export type MaintenanceReport = z.infer<typeof MaintenanceReport>;

export const formatBytes = (bytes: number): string =>
  bytes < 1e6 ? `${figure(Math.ceil(bytes / 1e3))} kB` : `${figure(Math.round(bytes / 1e5) / 10)} MB`;

export const formatMoment = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The figures, in the words that both the window and the command line use. */
export const figuresOf = (report: MaintenanceReport): [label: string, value: string][] => [
  ["Database", formatBytes(report.databaseBytes)],
  ["Documents", figure(report.documents)],
  ["Revisions kept", figure(report.revisions)],
  ["Suggestion facts", `${figure(report.facts)} (${formatBytes(report.factBytes)})`],
  ["Checkpoints", `${figure(report.checkpoints)}, covering ${figure(report.coveredFacts)} facts`],
  ["Replay time", `${figure(Math.round(report.replayMs))} ms`],
  ["Projection mismatches", figure(report.projectionMismatches)],
  ["In quarantine", figure(report.quarantined)],
  ["Newest backup", report.newestBackup ? formatMoment(report.newestBackup.createdAt) : "none yet"],
];

export const restoreAdvice = (backup: Backup | undefined): string =>
  backup
    ? `"scribe restore" sets it aside and brings back the backup from ${formatMoment(backup.createdAt)}.`
    : 'There is no good backup. "scribe restore --empty" sets the database aside and starts afresh.';
