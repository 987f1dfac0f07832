import type { ExtensionAPI, ExtensionContext, ExtensionFactory } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../../application/agent/delegation/harness.ts";
import type { SubagentJob } from "../../application/agent/delegation/ports.ts";
import type { PartnerHooks } from "../../application/agent/model/ports.ts";
import { isCramped } from "../../domain/partner/reading/window.ts";
import { registerTool } from "../register-tool.ts";
import { summariseWith } from "./summary.ts";
import { trimContext } from "./trim-context.ts";
import { followWorkflows } from "./workflows.ts";

/** There, Pi's manuals and a list of skills and agents would take the room that a page needs. */
const lacksRoom = ({ model }: ExtensionContext) => isCramped(model?.contextWindow ?? 0);

/** The harness in the partner's own session. */
export const agenticHarness =
  ({ harness, workflows, inHand }: PartnerHooks, skillsFolder: string): ExtensionFactory =>
  (pi) => {
    offerSkills(pi, skillsFolder);
    guide(pi, (context) => harness.delegationGuidance(lacksRoom(context)));
    pi.on("before_agent_start", ({ systemPromptOptions }, context) => {
      if (lacksRoom(context)) systemPromptOptions.sections.docs = "None.";
    });
    followWorkflows(pi, workflows);
    summariseWith(pi, { ...workflows, inHand });
    trimContext(pi);
    feedStatus(pi, harness);
  };

/** The harness in a subagent's session, which knows of no workflow and has no way to reach the writer. */
export const subagentHarness =
  (job: SubagentJob, skillsFolder: string, summaryPrompt: string): ExtensionFactory =>
  (pi) => {
    for (const tool of job.tools) registerTool(pi, tool);
    offerSkills(pi, skillsFolder);
    guide(pi, async () => job.guidance);
    summariseWith(pi, { summaryPrompt, guidance: () => "", record: () => "", inHand: () => [job.task] });
  };

function offerSkills(pi: ExtensionAPI, folder: string): void {
  pi.on("resources_discover", (_event, context) => ({ skillPaths: lacksRoom(context) ? [] : [folder] }));
}

/** Only what stays the same from run to run belongs here: a change to the system prompt empties the cache. */
function guide(pi: ExtensionAPI, guidance: (context: ExtensionContext) => Promise<string>): void {
  pi.on("before_agent_start", async ({ systemPromptOptions }, context) => {
    systemPromptOptions.sections.delegation = await guidance(context);
  });
}

/** Gathers what the status strip shows. */
function feedStatus(pi: ExtensionAPI, harness: Harness): void {
  function measureContext(_event: unknown, context: ExtensionContext): void {
    const usage = context.getContextUsage();
    harness.show({ contextTokens: usage?.tokens ?? undefined, windowTokens: usage?.contextWindow });
  }

  pi.on("session_start", () => harness.sessionStarted());
  pi.on("session_start", measureContext);
  pi.on("turn_end", measureContext);
  pi.on("session_compact", measureContext);
  pi.on("tool_execution_start", ({ toolCallId, toolName }) => harness.toolStarted(toolCallId, toolName));
  pi.on("tool_execution_end", ({ toolCallId }) => harness.toolEnded(toolCallId));
  pi.on("message_end", ({ message }) => {
    if (message.role === "assistant") harness.replied(message.usage);
  });
}
