import { z } from "zod";
import { redact, redactText } from "./redact.ts";

export const MAX_ENTRIES = 500;
export const MAX_PAYLOAD_BYTES = 50_000;
const MAX_SUMMARY_CHARACTERS = 300;
const CUT_MARK = "\n… (cut at 50 KB)";

/** Something that the partner did or met. A later report with the same id replaces it. */
export const Activity = z.object({
  id: z.string().max(200),
  at: z.number(),
  kind: z.enum(["lifecycle", "message", "reasoning", "tool", "provider", "delay", "loop", "error"]),
  state: z.enum(["running", "done", "failed"]),
  /** A plain sentence. */
  summary: z.string(),
  /** The subagent that it concerns, if not the partner itself. */
  agent: z.string().max(100).optional(),
  detail: z.unknown().optional(),
});
export type Activity = z.infer<typeof Activity>;

export const bytesOf = (activity: Activity): number =>
  new TextEncoder().encode(JSON.stringify(activity)).length;

export function clip(text: string, maxCharacters: number): string {
  const line = text.trim().replaceAll(/\s+/g, " ");
  return line.length > maxCharacters ? `${line.slice(0, maxCharacters - 1).toWellFormed()}…` : line;
}

const asText = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value, undefined, 2) ?? "");

/** A field to a line, so that a page of prose in one is not shown as an escaped string. */
export function detailText(detail: unknown): string {
  if (typeof detail !== "object" || detail === null) return asText(detail);
  const fields = Object.entries(detail).filter(([, value]) => value !== undefined);
  return fields.map(([name, value]) => `${name}: ${asText(value)}`).join("\n");
}

/** Redacts before it cuts, since half a key no longer looks like one. */
export function safeToShow(activity: Activity): Activity {
  const summary = clip(redactText(activity.summary), MAX_SUMMARY_CHARACTERS);
  let safe = { ...activity, summary, detail: redact(activity.detail) };
  let text: string | undefined;
  for (let bytes = bytesOf(safe); bytes > MAX_PAYLOAD_BYTES; bytes = bytesOf(safe)) {
    text ??= detailText(safe.detail);
    text = text.slice(0, Math.min(MAX_PAYLOAD_BYTES, text.length * (MAX_PAYLOAD_BYTES / bytes) * 0.98));
    safe = { ...safe, detail: text.toWellFormed() + CUT_MARK };
  }
  return safe;
}

/** Oldest first. An update keeps the place and the time of the entry that it replaces. */
export function withActivity(ring: Activity[], activity: Activity): Activity[] {
  const index = ring.findLastIndex(({ id }) => id === activity.id);
  const earlier = ring[index];
  return earlier
    ? ring.with(index, { ...activity, at: earlier.at })
    : [...ring, activity].slice(-MAX_ENTRIES);
}
