import { z } from "zod";
import { Id, Revision } from "../identity.ts";
import { defineDetails, WordTarget } from "./details.ts";

export const DEFAULT_PROJECT = { id: "default-project", name: "My project" };

export const ProjectDetails = defineDetails({ wordTarget: WordTarget });

export const Project = z.object({
  id: Id,
  name: z.string(),
  /** Rises with every document or source change, and drives the partner's loop. */
  revision: Revision,
  openDocumentId: Id,
  details: ProjectDetails.stored,
});
export type Project = z.infer<typeof Project>;
