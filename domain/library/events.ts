import { z } from "zod";
import { Id, Revision } from "../identity.ts";
import { Document } from "../manuscript/document/document.ts";
import { Project } from "./project.ts";
import { Source } from "./source/source.ts";

/** What the writer does to the library, apart from adding to it. `changed` is a new name, place or detail. */
export const LIBRARY_EVENTS = [
  z.object({ type: z.literal("project.changed"), project: Project }),
  z.object({ type: z.literal("document.changed"), document: Document }),
  z.object({ type: z.literal("document.trashed"), documentId: Id, projectRevision: Revision }),
  z.object({ type: z.literal("document.restored"), document: Document, projectRevision: Revision }),
  z.object({ type: z.literal("source.changed"), source: Source }),
  z.object({ type: z.literal("source.trashed"), sourceId: Id, projectRevision: Revision }),
  z.object({ type: z.literal("source.restored"), source: Source, projectRevision: Revision }),
] as const;
