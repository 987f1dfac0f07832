import { NO_SPEND, sum } from "../../domain/partner/budget.ts";

export function memoryPartnerStores() {
  const [spent, messages, plans] = [new Map(), new Map(), new Map()];
  return {
    spending: {
      add: (day, purse, spend) => spent.set(day + purse, sum(spent.get(day + purse) ?? NO_SPEND, spend)),
      get: (day, purse) => spent.get(day + purse),
    },
    plans: { put: (projectId, plan) => plans.set(projectId, plan), get: (projectId) => plans.get(projectId) },
    conversation: {
      add: (projectId, message) => messages.set(projectId, [...(messages.get(projectId) ?? []), message]),
      list: (projectId, limit) => (messages.get(projectId) ?? []).slice(-limit),
    },
  };
}
