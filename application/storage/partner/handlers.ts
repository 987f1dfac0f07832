import { NO_SPEND } from "../../../domain/partner/budget.ts";
import { NO_PLAN } from "../../../domain/partner/workflow/workflow.ts";
import { done, ok } from "../../../domain/result.ts";
import type { partnerRecordOperations } from "../../contracts/partner.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { Stores } from "../ports.ts";
import type { Pages } from "./pages.ts";

const SHOWN_MESSAGES = 200;

export const partnerRecordHandlers = (
  { spending, conversation, plans }: Stores,
  pages: Pages,
): Handlers<typeof partnerRecordOperations> => ({
  "reading.backlog": ({ projectId }) => pages.backlog(projectId),
  "reading.page": (input) => pages.page(input),
  "reading.markReviewed": ({ marks }) => pages.markReviewed(marks),
  "reading.unread": ({ projectId }) => pages.unread(projectId),
  "spending.get": ({ day }) =>
    ok({ daily: spending.get(day, "daily") ?? NO_SPEND, review: spending.get(day, "review") ?? NO_SPEND }),
  "spending.add": ({ day, purse, spend }) => {
    spending.add(day, purse, spend);
    return done;
  },
  "plan.get": ({ projectId }) => ok(plans.get(projectId) ?? NO_PLAN),
  "plan.put": ({ projectId, plan }) => {
    plans.put(projectId, plan);
    return done;
  },
  "conversation.list": ({ projectId }) => ok(conversation.list(projectId, SHOWN_MESSAGES)),
  "conversation.add": ({ projectId, message }) => {
    conversation.add(projectId, message);
    return done;
  },
});
