import { z } from "zod";
import { Id, Revision } from "../../domain/identity.ts";
import { Project } from "../../domain/library/project.ts";
import { Source } from "../../domain/library/source/source.ts";
import { Document } from "../../domain/manuscript/document/document.ts";
import { Origin } from "../../domain/manuscript/document/origin.ts";
import { BlockFilter, Page } from "../../domain/partner/reading/page.ts";
import { Proposal, Suggestion } from "../../domain/suggestion/suggestion.ts";
import { Nothing, type Call, type CallableBy, type Contract, type Input } from "../rpc/contract.ts";
import { authorshipOperations } from "./authorship.ts";
import { catchUpOperations, Save } from "./catch-up.ts";
import { evidenceOperations } from "./evidence.ts";
import { historyOperations } from "./history.ts";
import { libraryOperations } from "./library.ts";
import { lineageOperations } from "./lineage.ts";
import { listOperations } from "./lists.ts";
import { maintenanceOperations } from "./maintenance.ts";
import { partnerRecordOperations } from "./partner-records.ts";
import { preferenceOperations } from "./preferences.ts";
import { transferOperations } from "./transfers.ts";

const InProject = z.strictObject({ projectId: Id });
const Mutation = z.strictObject({ commandId: Id, readRevision: Revision });

export const storageContract = {
  ...preferenceOperations,
  ...transferOperations,
  ...listOperations,
  ...authorshipOperations,
  ...catchUpOperations,
  ...lineageOperations,
  ...historyOperations,
  ...maintenanceOperations,
  ...partnerRecordOperations,
  ...libraryOperations,
  ...evidenceOperations,
  "project.open": {
    callers: [],
    input: z.strictObject({ name: z.string().optional() }),
    output: z.object({ project: Project, workspace: z.string() }),
  },
  "project.snapshot": {
    callers: ["agent"],
    input: InProject,
    output: z.object({
      /** The last delivery that this snapshot includes. */
      sequence: z.int(),
      project: Project,
      documents: z.array(Document),
      sources: z.array(Source),
      suggestions: z.array(Suggestion),
      /** Open too, but waiting for room in the inbox. */
      queued: z.array(Suggestion),
    }),
  },
  "document.create": { callers: ["renderer"], input: InProject, output: Document },
  "document.open": {
    callers: ["renderer"],
    input: z.strictObject({ documentId: Id }),
    // Its `PlacedBlock`s, validated on their way in and checksummed. As objects, a book would be rebuilt at each hop.
    output: z.object({ document: Document, blocksJson: z.string(), origin: Origin.optional() }),
  },
  "document.save": {
    callers: ["renderer"],
    input: Save,
    output: z.object({ revision: Revision, origin: Origin.optional() }),
  },
  "reading.backlog": {
    callers: ["agent"],
    input: InProject,
    output: z.object({ edited: z.array(Id), unread: z.array(Id) }),
  },
  "reading.page": {
    callers: ["agent"],
    input: z.strictObject({
      documentId: Id,
      filter: BlockFilter,
      maxTokens: z.int().positive(),
      start: z
        .union([
          z.strictObject({ position: z.string() }),
          z.strictObject({ section: z.string() }),
          z.strictObject({ aroundBlockId: Id }),
        ])
        .optional(),
    }),
    output: Page,
  },
  "reading.markReviewed": {
    callers: ["agent"],
    input: z.strictObject({
      marks: z.array(z.strictObject({ documentId: Id, blockId: Id, revision: Revision })),
    }),
    output: Nothing,
  },
  "suggestion.propose": {
    callers: ["agent"],
    input: Mutation.extend({ documentId: Id, proposal: Proposal, isQueued: z.boolean().optional() }),
    output: Suggestion,
  },
  "suggestion.revise": {
    callers: ["agent"],
    input: Mutation.extend({ suggestionId: Id, proposal: Proposal }),
    output: Suggestion,
  },
  "suggestion.retract": {
    callers: ["agent"],
    input: Mutation.extend({ suggestionId: Id }),
    output: Suggestion,
  },
  "storage.close": { callers: [], input: Nothing, output: Nothing },
} as const satisfies Contract;

export type StorageContract = typeof storageContract;
export type StorageInput<N extends keyof StorageContract> = Input<StorageContract, N>;
export type ProjectSnapshot = z.infer<StorageContract["project.snapshot"]["output"]>;

/** Storage as the agent process sees it: nothing here can change a document. */
export type AgentStorage = Call<CallableBy<StorageContract, "agent">>;
