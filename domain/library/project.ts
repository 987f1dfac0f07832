import { z } from "zod";
import { Id, Revision } from "../identity.ts";
import { defineDetails, WordTarget } from "./details.ts";

export const DEFAULT_PROJECT = { id: "default-project", name: "My project" };

export const ReviewProgress = z.object({ readWords: z.int(), totalWords: z.int() });
export type ReviewProgress = z.infer<typeof ReviewProgress>;

export const ProjectDetails = defineDetails({
  wordTarget: WordTarget,
  /** How far a Review all had got, until it is finished or the writer puts it aside. */
  unfinishedReview: ReviewProgress,
});

export const Project = z.object({
  id: Id,
  name: z.string(),
  /** Rises with every document or source change, and drives the partner's loop. */
  revision: Revision,
  openDocumentId: Id,
  details: ProjectDetails.stored,
});
export type Project = z.infer<typeof Project>;
