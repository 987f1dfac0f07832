import { z } from "zod";
import { Claim, LedgerEntry } from "../../domain/evidence/claim.ts";
import { Coverage } from "../../domain/evidence/coverage.ts";
import { Cited, FoundPassage, MAX_QUERY_CHARACTERS } from "../../domain/evidence/evidence.ts";
import { LedgerPage, LedgerQuery } from "../../domain/evidence/ledger.ts";
import { MarkKind, ProvenanceMark, Tally } from "../../domain/evidence/provenance.ts";
import { Id, Revision } from "../../domain/identity.ts";
import { Anchor } from "../../domain/manuscript/anchor/anchor.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";
import { InProject } from "./library.ts";

const InDocument = InProject.extend({ documentId: Id });

/** These answer from what the checks observed, and first check whatever has changed. */
export const provenanceOperations = {
  /** Of one document, or else of all. */
  "provenance.tally": {
    callers: ["renderer"],
    input: InProject.extend({ documentId: Id.optional() }),
    output: Tally,
  },
  "provenance.marks": {
    callers: ["renderer"],
    input: InDocument.extend({ blockIds: z.array(Id) }),
    output: z.array(ProvenanceMark),
  },
  /** The index counts round and round the marks of that kind. Null if there are none. */
  "provenance.markAt": {
    callers: ["renderer"],
    input: InDocument.extend({ kind: MarkKind, index: z.int().nonnegative() }),
    output: ProvenanceMark.nullable(),
    needsSavedText: true,
  },
} as const satisfies Contract;

export const evidenceOperations = {
  ...provenanceOperations,
  /** The best passages first. The query is only ever words: nothing in it is an operator. */
  "evidence.search": {
    callers: ["renderer", "agent"],
    input: z.strictObject({
      projectId: Id,
      query: z.string().max(MAX_QUERY_CHARACTERS),
      within: z.enum(["sources", "draft"]).optional(),
      limit: z.int().min(1).max(40).optional(),
      /** The query is a sentence of the draft, and only passages that bear on it are wanted. */
      isClaim: z.boolean().optional(),
    }),
    output: z.object({ passages: z.array(FoundPassage) }),
  },
  /** Resolves once the built-in checks' suggestions are up to date. */
  "checks.run": {
    callers: ["renderer"],
    input: InProject.extend({ openInEachDocument: z.int().positive().optional() }),
    /** By document, how many findings there was no room for. A later run offers them. */
    output: z.object({ waiting: z.record(Id, z.int()) }),
  },
  "claims.record": {
    callers: ["agent"],
    input: Claim.pick({ documentId: true, verdict: true, note: true, model: true })
      .extend({ anchor: Anchor, readRevision: Revision, quotes: z.array(Cited).max(8) })
      .strict(),
    output: Nothing,
  },
  /** The first claims that a change in the sources has reopened. */
  "claims.due": { callers: ["agent"], input: InProject, output: z.array(LedgerEntry) },
  "claims.list": {
    callers: ["renderer"],
    input: LedgerQuery.extend({ projectId: Id }).strict(),
    output: LedgerPage,
  },
  "claims.coverage": { callers: ["renderer"], input: InProject, output: z.array(Coverage) },
} as const satisfies Contract;
