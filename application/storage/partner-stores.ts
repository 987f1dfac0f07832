import type { Purse, Spend } from "../../domain/budget/budget.ts";
import type { Message } from "../../domain/conversation/message.ts";

export interface SpendingStore {
  add(day: string, purse: Purse, spend: Spend): void;
  get(day: string, purse: Purse): Spend | undefined;
}

export interface ConversationStore {
  add(projectId: string, message: Message): void;
  /** The newest `limit`, oldest first. */
  list(projectId: string, limit: number): Message[];
}

export interface PartnerStores {
  spending: SpendingStore;
  conversation: ConversationStore;
}
