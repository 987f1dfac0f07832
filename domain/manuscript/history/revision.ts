import { z } from "zod";
import { Id, Revision } from "../../identity.ts";
import type { Passage } from "../document/passage.ts";

export const MAX_VERSION_NAME_CHARACTERS = 120;
/** A save that takes away this much, about a paragraph, keeps the text before it out of thinning's reach. */
export const LARGE_DELETION_CHARACTERS = 500;

export const Landmark = z.enum(["before-deletion", "before-restore", "restored"]);
export type Landmark = z.infer<typeof Landmark>;

/** A revision of a document that can still be rebuilt. */
export const KeptRevision = z.object({
  documentId: Id,
  revision: Revision,
  savedAt: z.int(),
  /** The writer's name for it. */
  name: z.string().nullable(),
  landmark: Landmark.nullable(),
});
export type KeptRevision = z.infer<typeof KeptRevision>;

const lengthOf = (passages: Passage[]): number => passages.reduce((sum, { text }) => sum + text.length, 0);

export const isLargeDeletion = (before: Passage[], after: Passage[]): boolean =>
  lengthOf(before) - lengthOf(after) >= LARGE_DELETION_CHARACTERS;
