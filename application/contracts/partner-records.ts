import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { DaySpending, Purse, Spend } from "../../domain/partner/budget.ts";
import { Message } from "../../domain/partner/message.ts";
import { Plan } from "../../domain/partner/workflow/workflow.ts";
import { Suggestion } from "../../domain/suggestion/suggestion.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

const OnDay = z.strictObject({ day: z.iso.date() });
const InProject = z.strictObject({ projectId: Id });

/** What the partner keeps in storage besides suggestions. */
export const partnerRecordOperations = {
  "reading.unread": {
    callers: ["agent"],
    input: InProject,
    output: z.object({ words: z.int(), tokens: z.int() }),
  },
  "spending.get": { callers: ["agent"], input: OnDay, output: DaySpending },
  "spending.add": {
    callers: ["agent"],
    input: OnDay.extend({ purse: Purse, spend: Spend }),
    output: Nothing,
  },
  "suggestion.pin": {
    callers: ["renderer"],
    input: z.strictObject({ suggestionId: Id, isPinned: z.boolean() }),
    output: Suggestion,
  },
  "conversation.list": { callers: ["renderer"], input: InProject, output: z.array(Message) },
  "conversation.add": { callers: ["agent"], input: InProject.extend({ message: Message }), output: Nothing },
  "plan.get": { callers: ["agent"], input: InProject, output: Plan },
  "plan.put": { callers: ["agent"], input: InProject.extend({ plan: Plan }), output: Nothing },
} as const satisfies Contract;
