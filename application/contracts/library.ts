import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { Entry, ListName } from "../../domain/library/project-lists.ts";
import { Project, ProjectDetails } from "../../domain/library/project.ts";
import { Source, SourceDetails } from "../../domain/library/source/source.ts";
import { STORED_IMAGE } from "../../domain/library/transfer/image.ts";
import { Trashed } from "../../domain/library/trash.ts";
import { Document } from "../../domain/manuscript/document/document.ts";
import { OpenSuggestions } from "../../domain/suggestion/queue.ts";
import { Nothing, windowCommand, type Contract } from "../rpc/contract.ts";
import { readerOperations } from "./reader.ts";

export const InProject = z.strictObject({ projectId: Id });

/** Only the host names paths. A window gets a ticket for a file that the writer picked. */
export const OutsideFile = z.strictObject({
  name: z.string(),
  path: z.string(),
  /** The folder that the writer chose, if the file came as part of one. */
  folder: z.string().optional(),
});
export type OutsideFile = z.infer<typeof OutsideFile>;

/** What a conversion dropped or decided, a line for each kind. */
export const ReportLines = z.array(z.string());

export const ImportedSource = Source.extend({ report: ReportLines });

const StoredImage = z.object({ url: z.string().regex(STORED_IMAGE) });
const OneList = z.strictObject({ projectId: Id, list: ListName });

const ProjectContents = z.object({
  /** The last delivery that this includes. */
  sequence: z.int(),
  project: Project,
  documents: z.array(Document),
  sources: z.array(Source),
});

export const libraryOperations = {
  "project.open": {
    callers: [],
    input: z.strictObject({ name: z.string().optional() }),
    output: z.object({ project: Project, workspace: z.string() }),
  },
  "project.contents": { callers: ["agent"], input: InProject, output: ProjectContents },
  "project.snapshot": {
    callers: [],
    input: InProject,
    output: ProjectContents.extend(OpenSuggestions.shape),
  },
  "project.list": { callers: ["renderer"], input: z.strictObject({}), output: z.array(Project) },
  "project.create": { callers: ["renderer"], input: z.strictObject({ name: z.string() }), output: Project },
  "project.addSample": { callers: ["renderer"], input: z.strictObject({}), output: Project },
  "project.rename": windowCommand(InProject.extend({ name: z.string() })),
  "project.setDetails": {
    callers: ["renderer", "agent"],
    input: InProject.extend({ changes: ProjectDetails.changes }),
    output: Nothing,
  },
  "project.trash": { callers: ["renderer"], needsSavedText: true, input: InProject, output: Nothing },
  /** After an import, once the window has left the empty page that the project began with. */
  "project.dropBlankPage": windowCommand(InProject),
  "source.import": { callers: [], input: InProject.extend({ file: OutsideFile }), output: ImportedSource },
  ...readerOperations,
  /** Resolves once the sources of format 1, in one project or in all, have been read again from their originals. */
  "sources.reread": windowCommand(InProject.partial()),
  "source.rename": windowCommand(z.strictObject({ sourceId: Id, name: z.string() })),
  "source.setDetails": windowCommand(z.strictObject({ sourceId: Id, changes: SourceDetails.changes })),
  "source.trash": windowCommand(z.strictObject({ sourceId: Id })),
  /** The project's documents and sources, and every trashed project. */
  "trash.list": { callers: ["renderer"], input: InProject, output: z.array(Trashed) },
  "trash.restore": windowCommand(z.strictObject({ id: Id })),
  /** Deletes for ever, and only what is in the trash. */
  "trash.erase": windowCommand(z.strictObject({ id: Id })),
  "transfer.cancel": windowCommand(Nothing),
  /** Recognises a source's unread pages. It answers when they are all done, or it has been cancelled. */
  "recognition.run": {
    callers: ["renderer"],
    input: z.strictObject({ sourceId: Id }),
    output: ImportedSource,
  },
  /** For every source. The pages that are done stay done. */
  "recognition.cancel": windowCommand(Nothing),
  "image.add": {
    callers: ["renderer"],
    input: InProject.extend({ base64: z.string() }),
    output: StoredImage,
  },
  "image.fetch": { callers: ["renderer"], input: InProject.extend({ url: z.string() }), output: StoredImage },
  "image.read": {
    callers: ["renderer"],
    input: InProject.extend(StoredImage.shape),
    output: z.object({ base64: z.string() }),
  },
  "list.read": { callers: ["renderer", "agent"], input: OneList, output: z.array(z.string()) },
  "list.change": windowCommand(OneList.extend({ add: z.array(Entry), remove: z.array(z.string()) })),
  /** Those of the words that are in the project's dictionary, or in its sources. */
  "dictionary.known": {
    callers: ["renderer"],
    input: InProject.extend({ words: z.array(z.string()) }),
    output: z.array(z.string()),
  },
} as const satisfies Contract;

export type ProjectSnapshot = z.infer<(typeof libraryOperations)["project.snapshot"]["output"]>;
