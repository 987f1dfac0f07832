import { z } from "zod";
import { tool, type Tool } from "../model/tool.ts";
import { PlaceRequest, type Reader } from "../reading/reader.ts";
import type { InboxLimit } from "../suggestion/inbox-limit.ts";
import { Remark, type Suggester } from "../suggestion/suggester.ts";
import type { Partner } from "./partner.ts";

const Handle = z.object({ id: z.string().min(1) });

export const partnerTools = (
  partner: Partner,
  reader: Reader,
  suggester: Suggester,
  inboxLimit: InboxLimit,
): Tool[] => [
  tool({
    name: "read_document",
    description:
      "Read the draft. With no arguments, gives the next page of this cycle's work. " +
      "Use the arguments only to look elsewhere.",
    parameters: PlaceRequest,
    run: (place) => (Object.values(place).some(Boolean) ? reader.pageAt(place) : reader.nextPage()),
  }),
  tool({
    name: "create_suggestion",
    description: "Leave the writer one suggestion, tied to words that you have read.",
    parameters: Remark,
    run: (remark) => inboxLimit.admit((isQueued) => suggester.create(remark, isQueued)),
  }),
  tool({
    name: "list_suggestions",
    description: "List the suggestions that are still open.",
    parameters: z.object({}),
    run: () => suggester.list(),
  }),
  tool({
    name: "update_suggestion",
    description: "Change an open suggestion. Give only the fields that change.",
    parameters: Handle.extend(Remark.partial().shape),
    run: ({ id, ...changes }) => suggester.update(id, changes),
  }),
  tool({
    name: "retract_suggestion",
    description: "Withdraw an open suggestion that no longer helps.",
    parameters: Handle,
    run: ({ id }) => suggester.retract(id),
  }),
  tool({
    name: "wait_for_changes",
    description: "End the cycle, and rest until the writer changes something.",
    parameters: z.object({}),
    run: () => partner.waitForChanges(),
  }),
];
