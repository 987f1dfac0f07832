import { z } from "zod";
import { Id, Revision } from "../../identity.ts";
import { Project } from "../../library/project.ts";
import { Source } from "../../library/source/source.ts";
import { Document } from "../../manuscript/document/document.ts";
import { Suggestion } from "../../suggestion/suggestion.ts";
import { Preferences } from "../preferences.ts";

/** A project, document or source has `changed` when it has a new name, place or detail. */
export const ProjectEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("project.changed"), project: Project }),
  z.object({ type: z.literal("document.changed"), document: Document }),
  z.object({ type: z.literal("document.trashed"), documentId: Id, projectRevision: Revision }),
  z.object({ type: z.literal("document.restored"), document: Document, projectRevision: Revision }),
  z.object({ type: z.literal("source.changed"), source: Source }),
  z.object({ type: z.literal("source.reread"), source: Source, projectRevision: Revision }),
  z.object({ type: z.literal("source.trashed"), sourceId: Id, projectRevision: Revision }),
  z.object({ type: z.literal("source.restored"), source: Source, projectRevision: Revision }),
  z.object({ type: z.literal("preferences.changed"), preferences: Preferences }),
  z.object({ type: z.literal("document.created"), document: Document, projectRevision: Revision }),
  z.object({
    type: z.literal("document.saved"),
    documentId: Id,
    revision: Revision,
    projectRevision: Revision,
  }),
  z.object({ type: z.literal("source.imported"), source: Source, projectRevision: Revision }),
  z.object({ type: z.literal("claims.changed"), documentId: Id }),
  z.object({ type: z.literal("bookFacts.changed") }),
  z.object({ type: z.literal("highlights.changed"), sourceId: Id }),
  z.object({ type: z.literal("suggestion.changed"), suggestion: Suggestion }),
]);
export type ProjectEvent = z.infer<typeof ProjectEvent>;

/** A committed event, with its place in the one stream that all consumers see. */
export const Delivery = z.object({ sequence: z.int(), projectId: Id, event: ProjectEvent });
export type Delivery = z.infer<typeof Delivery>;
