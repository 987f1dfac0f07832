import { z } from "zod";

export const MAX_SECTIONS = 80;
export const MAX_FIELD_CHARACTERS = 2_000;
export const MAX_LINES = 40;

const Field = z.string().max(MAX_FIELD_CHARACTERS);
const Lines = z.array(Field).max(MAX_LINES);

/** What the piece is for. */
export const Brief = z.object({
  purpose: Field,
  reader: Field,
  thesis: Field,
  form: Field,
  length: Field,
  voice: Field,
  exclusions: Lines,
  openQuestions: Lines,
});
export type Brief = z.infer<typeof Brief>;

export const Section = z.object({
  title: Field,
  job: Field,
  keyPoints: Lines,
  sources: Lines,
  words: z.int().min(0).max(1_000_000),
});
export type Section = z.infer<typeof Section>;

export const Outline = z.array(Section).min(1).max(MAX_SECTIONS);
export type Outline = z.infer<typeof Outline>;

export const Goal = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("brief"), brief: Brief }),
  z.object({ kind: z.literal("outline"), outline: Outline }),
]);
export type Goal = z.infer<typeof Goal>;

export const BRIEF_LABELS: Record<keyof Brief, string> = {
  purpose: "Purpose",
  reader: "Reader",
  thesis: "Thesis",
  form: "Form",
  length: "Length",
  voice: "Voice",
  exclusions: "Exclusions",
  openQuestions: "Open questions",
};

/** A field on one line; empty where the writer has left it blank. */
export const fieldText = (value: string | string[]): string =>
  [value]
    .flat()
    .map((line) => line.trim())
    .filter(Boolean)
    .join("; ");

const labelled = (fields: [string, string | string[]][]): string[] =>
  fields.flatMap(([label, value]) => (fieldText(value) ? [`${label}: ${fieldText(value)}`] : []));

export function describeGoal(goal: Goal): string {
  if (goal.kind === "brief") {
    return labelled(Brief.keyof().options.map((name) => [BRIEF_LABELS[name], goal.brief[name]])).join("\n");
  }
  return goal.outline
    .flatMap(({ title, job, keyPoints, sources, words }, index) => [
      `${index + 1}. ${title} (${words} words)`,
      ...labelled([
        ["Job", job],
        ["Key points", keyPoints],
        ["Sources", sources],
      ]).map((line) => `   ${line}`),
    ])
    .join("\n");
}
