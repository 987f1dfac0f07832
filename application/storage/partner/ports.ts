import type { Purse, Spend } from "../../../domain/partner/budget.ts";
import type { Message } from "../../../domain/partner/message.ts";
import type { Plan } from "../../../domain/partner/workflow/workflow.ts";

export interface SpendingStore {
  add(day: string, purse: Purse, spend: Spend): void;
  get(day: string, purse: Purse): Spend | undefined;
}

export interface ConversationStore {
  add(projectId: string, message: Message): void;
  /** The newest `limit`, oldest first. */
  list(projectId: string, limit: number): Message[];
}

export interface PlanStore {
  put(projectId: string, plan: Plan): void;
  get(projectId: string): Plan | undefined;
}

export interface PartnerStores {
  plans: PlanStore;
  spending: SpendingStore;
  conversation: ConversationStore;
}
