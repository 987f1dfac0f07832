import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { Project } from "../../domain/library/project.ts";
import { Trashed } from "../../domain/library/trash.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";
import { manuscriptOperations } from "./manuscript.ts";

const byWriter = <I extends z.ZodRawShape, O extends z.ZodType>(input: I, output: O) =>
  ({ callers: ["renderer"], input: z.strictObject(input), output }) as const;

export const SourcePart = z.object({
  markdown: z.string(),
  index: z.int(),
  count: z.int(),
  /** Where the quote that was asked for stands in `markdown`. */
  quoted: z.object({ from: z.int(), to: z.int() }).optional(),
});
export type SourcePart = z.infer<typeof SourcePart>;

export const libraryOperations = {
  ...manuscriptOperations,
  "project.list": byWriter({}, z.array(Project)),
  "project.create": byWriter({ name: z.string() }, Project),
  "project.addSample": byWriter({}, Project),
  "project.rename": byWriter({ projectId: Id, name: z.string() }, Nothing),
  "project.trash": byWriter({ projectId: Id }, Nothing),
  "document.rename": byWriter({ documentId: Id, name: z.string() }, Nothing),
  /** To just before another document, or else to the end. */
  "document.move": byWriter({ documentId: Id, beforeId: Id.optional() }, Nothing),
  "document.trash": byWriter({ documentId: Id }, z.object({ openDocumentId: Id })),
  /** After an import, once the window has left the empty page that the project began with. */
  "project.dropBlankPage": byWriter({ projectId: Id }, Nothing),
  /** The part that holds the quote, or else the numbered one. */
  "source.readPart": byWriter(
    { sourceId: Id, index: z.int().min(0), quote: z.string().optional() },
    SourcePart,
  ),
  "source.rename": byWriter({ sourceId: Id, name: z.string() }, Nothing),
  "source.trash": byWriter({ sourceId: Id }, Nothing),
  /** The project's documents and sources, and every trashed project. */
  "trash.list": byWriter({ projectId: Id }, z.array(Trashed)),
  "trash.restore": byWriter({ id: Id }, Nothing),
  /** Deletes for ever, and only what is in the trash. */
  "trash.erase": byWriter({ id: Id }, Nothing),
} as const satisfies Contract;
