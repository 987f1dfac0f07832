import { Nothing, type Call, type CallableBy, type Contract, type Input } from "../rpc/contract.ts";
import { bookFactOperations } from "./book-facts.ts";
import { checkerOperations } from "./checker.ts";
import { dataOperations } from "./data.ts";
import { evidenceOperations } from "./evidence.ts";
import { highlightOperations } from "./highlights.ts";
import { libraryOperations } from "./library.ts";
import { manuscriptOperations } from "./manuscript.ts";
import { partnerRecordOperations } from "./partner.ts";
import { suggestionOperations } from "./suggestion.ts";

export const storageContract = {
  ...manuscriptOperations,
  ...libraryOperations,
  ...suggestionOperations,
  ...evidenceOperations,
  ...bookFactOperations,
  ...checkerOperations,
  ...highlightOperations,
  ...partnerRecordOperations,
  ...dataOperations,
  "storage.close": { callers: [], input: Nothing, output: Nothing },
} as const satisfies Contract;

export type StorageContract = typeof storageContract;
export type StorageInput<N extends keyof StorageContract> = Input<StorageContract, N>;

/** Storage as the agent process sees it: nothing here can change a document. */
export type AgentStorage = Call<CallableBy<StorageContract, "agent">>;
