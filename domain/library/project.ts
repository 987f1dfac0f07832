import { z } from "zod";
import { Id, Revision } from "../identity.ts";

export const DEFAULT_PROJECT = { id: "default-project", name: "My project" };

export const Project = z.object({
  id: Id,
  name: z.string(),
  /** Rises with every document or source change, and drives the partner's loop. */
  revision: Revision,
  openDocumentId: Id,
});
export type Project = z.infer<typeof Project>;
