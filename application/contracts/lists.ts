import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { Entry, ListName } from "../../domain/library/project-lists.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

const OneList = z.strictObject({ projectId: Id, list: ListName });

export const listOperations = {
  "list.read": { callers: ["renderer", "agent"], input: OneList, output: z.array(z.string()) },
  "list.change": {
    callers: ["renderer"],
    input: OneList.extend({ add: z.array(Entry), remove: z.array(z.string()) }),
    output: Nothing,
  },
  /** Those of the words that are in the project's dictionary, or in its sources. */
  "dictionary.known": {
    callers: ["renderer"],
    input: z.strictObject({ projectId: Id, words: z.array(z.string()) }),
    output: z.array(z.string()),
  },
} as const satisfies Contract;
