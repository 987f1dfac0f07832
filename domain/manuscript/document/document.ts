import { z } from "zod";
import { Id, Revision } from "../../identity.ts";
import { defineDetails, WordTarget } from "../../library/details.ts";

/** What a document holds when it is created or imported. Anything later is the writer's edit. */
export const FIRST_REVISION = 1;

export const UNTITLED = "Untitled";

export const DocumentDetails = defineDetails({
  wordTarget: WordTarget,
});

export const Document = z.object({
  id: Id,
  projectId: Id,
  title: z.string(),
  /** Whether the title follows the opening heading. Unset until the document is first changed or renamed. */
  titleMode: z.enum(["heading", "fixed"]).nullish(),
  /** The file that it was imported from, in the project's folder. Not a detail, since a window can set those. */
  originalPath: z.string().nullish(),
  position: z.string(),
  revision: Revision,
  details: DocumentDetails.stored,
});
export type Document = z.infer<typeof Document>;
