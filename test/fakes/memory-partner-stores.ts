import { NO_SPEND, sum } from "../../domain/budget/budget.ts";

export function memoryPartnerStores() {
  const [spent, messages] = [new Map(), new Map()];
  return {
    spending: {
      add: (day, purse, spend) => spent.set(day + purse, sum(spent.get(day + purse) ?? NO_SPEND, spend)),
      get: (day, purse) => spent.get(day + purse),
    },
    conversation: {
      add: (projectId, message) => messages.set(projectId, [...(messages.get(projectId) ?? []), message]),
      list: (projectId, limit) => (messages.get(projectId) ?? []).slice(-limit),
    },
  };
}
