import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { Source } from "../../domain/library/source/source.ts";
import { STORED_IMAGE } from "../../domain/library/transfer/image.ts";
import { Block } from "../../domain/manuscript/document/block.ts";
import { Document } from "../../domain/manuscript/document/document.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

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

/** Headings of this level and above each start a document. */
export const SplitLevel = z.int().min(1).max(6).optional();

/** The first of the documents that a file became. */
export const ImportedDocument = Document.extend({
  file: z.string(),
  parts: z.int(),
  /** Where a split would give a document to each chapter. */
  chapterLevel: SplitLevel,
  report: ReportLines,
});
export const ImportedSource = Source.extend({ report: ReportLines });

const InProject = z.strictObject({ projectId: Id });
const StoredImage = z.object({ url: z.string().regex(STORED_IMAGE) });

export const transferOperations = {
  "document.import": {
    callers: [],
    input: InProject.extend({ file: OutsideFile, splitLevel: SplitLevel }),
    output: ImportedDocument,
  },
  "source.import": { callers: [], input: InProject.extend({ file: OutsideFile }), output: ImportedSource },
  "document.export": {
    callers: ["renderer"],
    input: z.strictObject({
      documentIds: z.array(Id).min(1),
      extension: z.string(),
      /** Where only one file can be saved, Markdown and its images come as a zip. */
      asOneFile: z.boolean().optional(),
      /** The page as the writer sees it, if storage cannot take it. */
      unsaved: z.strictObject({ documentId: Id, blocks: z.array(Block) }).optional(),
    }),
    output: z.object({
      base64: z.string(),
      extension: z.string(),
      attachments: z.array(z.object({ path: z.string(), base64: z.string() })),
      report: ReportLines,
    }),
  },
  /** The file that a document was imported from, byte for byte. */
  "document.readOriginal": {
    callers: ["renderer"],
    input: z.strictObject({ documentId: Id }),
    output: z.object({ name: z.string(), base64: z.string() }),
  },
  "transfer.cancel": { callers: ["renderer"], input: Nothing, output: Nothing },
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
} as const satisfies Contract;

export type TransferOperations = typeof transferOperations;

export const TransferProgress = z.object({
  type: z.literal("transfer.progress"),
  page: z.int(),
  of: z.int(),
});
