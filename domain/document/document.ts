import { z } from "zod";
import { Id, Revision } from "../identity.ts";

/** What a document holds when it is created or imported. Anything later is the writer's edit. */
export const FIRST_REVISION = 1;

export const UNTITLED = "Untitled";

export const Document = z.object({
  id: Id,
  projectId: Id,
  title: z.string(),
  position: z.string(),
  revision: Revision,
});
export type Document = z.infer<typeof Document>;
