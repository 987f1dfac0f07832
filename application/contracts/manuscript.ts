import { z } from "zod";
import { Id, Revision } from "../../domain/identity.ts";
import { Block } from "../../domain/manuscript/document/block.ts";
import { BlockChanges, PlacedBlock } from "../../domain/manuscript/document/changes.ts";
import { Document, DocumentDetails } from "../../domain/manuscript/document/document.ts";
import { Origin } from "../../domain/manuscript/document/origin.ts";
import { Match, MAX_FIND_CHARACTERS, Query } from "../../domain/manuscript/find/query.ts";
import { ReplacedDocument } from "../../domain/manuscript/find/replace.ts";
import { PlacedChange } from "../../domain/manuscript/history/comparison.ts";
import { KeptRevision, MAX_VERSION_NAME_CHARACTERS } from "../../domain/manuscript/history/revision.ts";
import { Decision } from "../../domain/suggestion/suggestion.ts";
import { windowCommand, type Contract } from "../rpc/contract.ts";
import { InProject, OutsideFile, ReportLines } from "./library.ts";

export const InDocument = z.strictObject({ documentId: Id });

/** The revision that a page's text builds on. */
export const Base = z.strictObject({ documentId: Id, baseRevision: Revision, origin: Origin });
export type Base = z.infer<typeof Base>;

export const Save = Base.extend({
  commandId: Id,
  /** Of the base revision. The journals of the first release have none. */
  origin: Origin.optional(),
  changes: BlockChanges,
  decisions: z.array(Decision),
});
export type Save = z.infer<typeof Save>;

const NextBase = z.object({ revision: Revision, origin: Origin.optional() });

/** The code of a save that builds on text which the library no longer has. */
export const BASE_LOST = "base-lost";

export const KeptCopy = Document.extend({ projectName: z.string() });
export type KeptCopy = z.infer<typeof KeptCopy>;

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

/** A window leaves out the document on its page, which it knows better than storage does. */
const Documents = z.strictObject({ documentIds: z.array(Id) });

const Replacement = z.strictObject({ query: Query, replacement: z.string().max(MAX_FIND_CHARACTERS) });
export type Replacement = z.infer<typeof Replacement>;

export const manuscriptOperations = {
  "document.create": { callers: ["renderer"], input: InProject, output: Document },
  "document.open": {
    callers: ["renderer"],
    input: InDocument,
    // Its `PlacedBlock`s, validated on their way in and checksummed. As objects, a book would be rebuilt at each hop.
    output: z.object({ document: Document, blocksJson: z.string(), origin: Origin.optional() }),
  },
  "document.save": { callers: ["renderer"], input: Save, output: NextBase },
  /** Takes a save that `document.save` refused as stale. */
  "document.merge": { callers: ["renderer"], input: Save, output: z.object({ revision: Revision }) },
  /** The number and origin that the library now has for that revision. */
  "document.findBase": { callers: ["renderer"], input: Base, output: NextBase },
  /** Keeps the text of a lost base as a document of its own. Null if the library has every word of it. */
  "document.keepLost": {
    callers: ["renderer"],
    input: Base.extend({ title: z.string().optional(), blocks: z.array(PlacedBlock) }),
    output: KeptCopy.nullable(),
  },
  "document.rename": windowCommand(InDocument.extend({ name: z.string() })),
  "document.setDetails": windowCommand(InDocument.extend({ changes: DocumentDetails.changes })),
  /** To just before another document, or else to the end. */
  "document.move": windowCommand(InDocument.extend({ beforeId: Id.optional() })),
  "document.trash": {
    callers: ["renderer"],
    needsSavedText: true,
    input: InDocument,
    output: z.object({ openDocumentId: Id }),
  },
  "document.import": {
    callers: [],
    input: InProject.extend({ file: OutsideFile, splitLevel: SplitLevel }),
    output: ImportedDocument,
  },
  "document.export": {
    callers: ["renderer"],
    input: z.strictObject({
      documentIds: z.array(Id).min(1),
      extension: z.string(),
      /** Where only one file can be saved, Markdown and its images come as a zip. */
      asOneFile: z.boolean().optional(),
      /** The page as the writer sees it, if storage cannot take it. */
      unsaved: InDocument.extend({ blocks: z.array(Block) }).optional(),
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
    input: InDocument,
    output: z.object({ name: z.string(), base64: z.string() }),
  },
  "history.timeline": {
    callers: ["renderer"],
    needsSavedText: true,
    input: InDocument,
    output: z.array(KeptRevision),
  },
  "history.compare": {
    callers: ["renderer"],
    /** Revision 0 is the empty page. */
    input: InDocument.extend({ from: Revision, to: Revision, limit: z.int().positive() }),
    output: z.object({ changes: z.array(PlacedChange), total: z.int() }),
  },
  "history.name": windowCommand(
    InDocument.extend({
      revision: Revision,
      name: z.string().trim().max(MAX_VERSION_NAME_CHARACTERS),
    }),
  ),
  "history.restore": {
    callers: ["renderer"],
    needsSavedText: true,
    input: InDocument.extend({ commandId: Id, revision: Revision }),
    output: z.object({ revision: Revision }),
  },
  "manuscript.countWords": { callers: ["renderer"], input: Documents, output: z.int() },
  "manuscript.find": {
    callers: ["renderer"],
    input: Documents.extend({ query: Query, limit: z.int().min(1).max(1_000) }),
    output: z.array(Match),
  },
  /** In one transaction. */
  "manuscript.replace": {
    callers: ["renderer"],
    input: Documents.extend(Replacement.shape),
    output: z.array(ReplacedDocument),
  },
  /** In one transaction. Gives how many replacements had been edited since, and were left. */
  "manuscript.undoReplace": {
    callers: ["renderer"],
    input: Replacement.extend({ documents: z.array(ReplacedDocument) }),
    output: z.int(),
  },
} as const satisfies Contract;
