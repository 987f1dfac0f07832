import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { REVISION_CHANNEL, type PartnerHooks } from "../../application/agent/model/ports.ts";
import { Revision } from "../../domain/identity.ts";
import { registerTool } from "../register-tool.ts";

export const scribeExtension =
  (hooks: PartnerHooks): ExtensionFactory =>
  (pi) => {
    for (const tool of hooks.tools) registerTool(pi, tool);
    // They seldom change, and here they are sent once and outlast any summary.
    pi.on("before_agent_start", async ({ systemPromptOptions }) => {
      systemPromptOptions.sections.house_rules = await hooks.houseRules();
    });
    pi.on("tool_execution_end", ({ toolName, isError }) => {
      if (isError) hooks.onRefusal(toolName);
    });
    pi.events.on(REVISION_CHANNEL, (revision) => hooks.onRevision(Revision.parse(revision)));
  };
