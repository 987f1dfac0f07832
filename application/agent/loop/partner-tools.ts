import { z } from "zod";
import { reportTool } from "../judging/report-tool.ts";
import { tool, type Tool } from "../model/tool.ts";
import { NO_PAGE } from "../reading/cycle-pages.ts";
import { PlaceRequest, type Reader } from "../reading/reader.ts";
import type { InboxLimit } from "../suggestion/inbox-limit.ts";
import { Remark, RemarkChanges, type Suggester } from "../suggestion/suggester.ts";
import { WAIT_FOR_CHANGES, type Partner } from "./partner.ts";

const Handle = z.object({ id: z.string().min(1) });

export const partnerTools = (
  partner: Partner,
  reader: Reader,
  suggester: Suggester,
  inboxLimit: InboxLimit,
): Tool[] => [
  tool({
    name: "read_document",
    description: "Read the draft. With no arguments, gives the next page.",
    parameters: PlaceRequest,
    run: (place) =>
      Object.values(place).some(Boolean)
        ? reader.pageAt(place)
        : (partner.pages?.next() ?? reader.nextPage()),
  }),
  reportTool(async (report) => partner.pages?.report(report) ?? NO_PAGE),
  tool({
    name: "create_suggestion",
    description: "Leave the writer one suggestion, tied to words that you have read.",
    parameters: Remark,
    run: (remark) => inboxLimit.admit((isQueued) => suggester.create(remark, isQueued)),
  }),
  tool({
    name: "list_suggestions",
    description: "List the open suggestions.",
    parameters: z.object({}),
    run: () => suggester.list(),
  }),
  tool({
    name: "update_suggestion",
    description: "Change an open suggestion. Give only what changes, as in create_suggestion.",
    parameters: Handle.extend(RemarkChanges.shape),
    run: ({ id, ...changes }) => suggester.update(id, changes),
  }),
  tool({
    name: "retract_suggestion",
    description: "Withdraw an open suggestion.",
    parameters: Handle,
    run: ({ id }) => suggester.retract(id),
  }),
  tool({
    name: WAIT_FOR_CHANGES,
    description: "End the cycle.",
    parameters: z.object({}),
    run: async () => partner.waitForChanges(),
  }),
];
