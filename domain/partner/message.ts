import { z } from "zod";
import { Id } from "../identity.ts";

export const MAX_MESSAGE_CHARACTERS = 8_000;

/** One turn of the conversation between the writer and the partner. */
export const Message = z.object({
  id: Id,
  author: z.enum(["writer", "partner"]),
  text: z.string(),
  /** The selected words, or the title of the card, that it is about. */
  about: z.string().optional(),
  suggestionId: Id.optional(),
  /** Why an answer is missing or cut short. */
  problem: z.string().optional(),
});
export type Message = z.infer<typeof Message>;

export const Question = z.strictObject({
  text: z.string().trim().min(1).max(MAX_MESSAGE_CHARACTERS),
  documentId: Id,
  /** Without one, the question is about the whole piece. */
  subject: z
    .discriminatedUnion("type", [
      z.strictObject({
        type: z.literal("selection"),
        blockId: Id,
        text: z.string().max(MAX_MESSAGE_CHARACTERS),
      }),
      z.strictObject({ type: z.literal("suggestion"), suggestionId: Id }),
    ])
    .optional(),
});
export type Question = z.infer<typeof Question>;
