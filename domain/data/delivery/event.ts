import { z } from "zod";
import { Id, Revision } from "../../identity.ts";
import { LIBRARY_EVENTS } from "../../library/events.ts";
import { Source } from "../../library/source/source.ts";
import { Document } from "../../manuscript/document/document.ts";
import { Suggestion } from "../../suggestion/suggestion.ts";
import { Preferences } from "../preferences.ts";

export const ProjectEvent = z.discriminatedUnion("type", [
  ...LIBRARY_EVENTS,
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
  z.object({ type: z.literal("suggestion.changed"), suggestion: Suggestion }),
]);
export type ProjectEvent = z.infer<typeof ProjectEvent>;

/** A committed event, with its place in the one stream that all consumers see. */
export const Delivery = z.object({ sequence: z.int(), projectId: Id, event: ProjectEvent });
export type Delivery = z.infer<typeof Delivery>;
