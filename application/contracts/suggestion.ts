import { z } from "zod";
import { Id, Revision } from "../../domain/identity.ts";
import { AiUse } from "../../domain/suggestion/authorship/statement.ts";
import { OpenSuggestions } from "../../domain/suggestion/queue.ts";
import { Proposal, Suggestion } from "../../domain/suggestion/suggestion.ts";
import type { Contract } from "../rpc/contract.ts";
import { InProject } from "./library.ts";

const Mutation = z.strictObject({ commandId: Id, readRevision: Revision });

export const suggestionOperations = {
  "suggestion.list": { callers: ["agent"], input: InProject, output: OpenSuggestions },
  "suggestion.count": {
    callers: ["agent"],
    input: InProject,
    output: z.object({ shown: z.int(), againstLimit: z.int() }),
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
  "suggestion.pin": {
    callers: ["renderer"],
    input: z.strictObject({ suggestionId: Id, isPinned: z.boolean() }),
    output: Suggestion,
  },
  "aiUse.read": { callers: ["renderer"], needsSavedText: true, input: InProject, output: AiUse },
  "aiUse.export": {
    callers: ["renderer"],
    needsSavedText: true,
    input: InProject.extend({ extension: z.string() }),
    output: z.object({ base64: z.string() }),
  },
} as const satisfies Contract;
