import { z } from "zod";
import { Evidence } from "../evidence/evidence.ts";
import { Id } from "../identity.ts";
import { Entry } from "../project/lists.ts";
import { Anchor } from "./anchor.ts";

export const MAX_WORDING_CHARACTERS = 8_000;

/** What the partner says; everything else about a suggestion is its history. */
export const Proposal = z.object({
  kind: z.enum(["edit", "insert", "note"]),
  anchor: Anchor,
  title: z.string().min(1).max(200),
  body: z.string().max(4_000),
  /** Plain words for an edit, Markdown for an insert, empty for a note. */
  replacement: z.string().max(MAX_WORDING_CHARACTERS),
  evidence: z.array(Evidence).max(8),
  model: z.string(),
});
export type Proposal = z.infer<typeof Proposal>;

export const Suggestion = Proposal.extend({
  id: Id,
  documentId: Id,
  /** Rises each time the partner revises the proposal. */
  version: z.int().positive(),
  /** What the writer last put into the text from it, and when. */
  acceptance: z.object({ wording: z.string(), at: z.int() }).optional(),
  /** The writer wants it left as it is. */
  isPinned: z.boolean().optional(),
  status: z.enum(["open", "outdated", "accepted", "dismissed", "retracted"]),
});
export type Suggestion = z.infer<typeof Suggestion>;

/** The writer's word on a suggestion. It travels with the saves, so that text and fact commit together. */
export const Decision = z.discriminatedUnion("type", [
  z.object({ type: z.literal("accept"), suggestionId: Id, version: z.int(), wording: z.string() }),
  z.object({ type: z.literal("dismiss"), suggestionId: Id, reason: Entry.optional() }),
  z.object({ type: z.literal("reopen"), suggestionId: Id }),
]);
export type Decision = z.infer<typeof Decision>;
