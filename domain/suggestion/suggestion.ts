import { z } from "zod";
import { Evidence } from "../evidence/evidence.ts";
import { Id } from "../identity.ts";
import { Entry } from "../library/project-lists.ts";
import { Anchor } from "../manuscript/anchor/anchor.ts";
import { Anchored } from "../manuscript/anchor/following.ts";
import { Author } from "./author.ts";

export const MAX_WORDING_CHARACTERS = 8_000;
export const MAX_BODY_CHARACTERS = 4_000;

/** What its author says; everything else about a suggestion is its history. */
export const Proposal = z.object({
  kind: z.enum(["edit", "insert", "note"]),
  anchor: Anchor,
  title: z.string().min(1).max(200),
  body: z.string().max(MAX_BODY_CHARACTERS),
  /** Plain words for an edit, Markdown for an insert, empty for a note. */
  replacement: z.string().max(MAX_WORDING_CHARACTERS),
  /** Makes an edit replace these words of a footnote. Its anchor then ends with that footnote's mark. */
  footnoteQuote: z.string().optional(),
  evidence: z.array(Evidence).max(8),
  author: Author,
});
export type Proposal = z.infer<typeof Proposal>;

export const Suggestion = Proposal.extend({
  ...Anchored.shape,
  id: Id,
  /** Rises each time its author revises the proposal. */
  version: z.int().positive(),
  /** What the writer last put into the text from it, and when. */
  acceptance: z.object({ wording: z.string(), at: z.int() }).optional(),
  /** The writer wants it left as it is. */
  isPinned: z.boolean().optional(),
  /** The writer's own wording of an insert. It keeps the suggestion open, even without its anchor's words. */
  rewording: z.string().optional(),
  /** It was found while the inbox was full, and is not shown until there is room. */
  isQueued: z.boolean().optional(),
  /** The rule that dismissing it added. */
  houseRule: Entry.optional(),
  /** It is `moved` only in the facts of a document that it has left. */
  status: z.enum(["open", "outdated", "accepted", "dismissed", "retracted", "moved"]),
});
export type Suggestion = z.infer<typeof Suggestion>;

/** The writer's word on a suggestion. It travels with the saves, so that text and fact commit together. */
export const Decision = z.discriminatedUnion("type", [
  z.object({ type: z.literal("accept"), suggestionId: Id, version: z.int(), wording: z.string() }),
  z.object({ type: z.literal("dismiss"), suggestionId: Id, reason: Entry.optional() }),
  /** `anchor` is where the editor has the words, which storage has not followed since the dismissal. */
  z.object({ type: z.literal("reopen"), suggestionId: Id, anchor: Anchor.optional() }),
  z.object({ type: z.literal("reword"), suggestionId: Id, version: z.int(), wording: z.string() }),
]);
export type Decision = z.infer<typeof Decision>;
