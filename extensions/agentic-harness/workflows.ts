import type { ExtensionAPI, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { WorkflowHooks } from "../../application/agent/model/ports.ts";
import { PROPOSE_GOAL } from "../../application/agent/workflow/workflow-tools.ts";
import { SummaryDetails } from "./summary.ts";

export const GUIDANCE = "scribe.guidance";
const GUIDANCE_WITHDRAWN =
  "No workflow is running now, and the writer has no brief or outline. Set aside earlier ones.";

/** The guidance that the model last saw. */
function guidanceInView(branch: SessionEntry[]): string {
  const entry = branch.findLast(
    (each) => each.type === "compaction" || (each.type === "custom_message" && each.customType === GUIDANCE),
  );
  const details = entry && "details" in entry ? entry.details : undefined;
  return SummaryDetails.pick({ guidance: true }).safeParse(details).data?.guidance ?? "";
}

/** Keeps the phase and the goal before the model: sent once when they change, and restored after any summary. */
export function followWorkflows(pi: ExtensionAPI, workflows: WorkflowHooks): void {
  let inView = "";
  pi.on(
    "session_start",
    (_event, { sessionManager }) => void (inView = guidanceInView(sessionManager.getBranch())),
  );
  pi.on("session_compact", ({ compactionEntry }) => void (inView = guidanceInView([compactionEntry])));

  // As a message, because a change to the system prompt would empty the provider's cache.
  pi.on("before_agent_start", () => {
    const guidance = workflows.guidance();
    if (guidance === inView) return undefined;
    inView = guidance;
    const content = guidance || GUIDANCE_WITHDRAWN;
    return { message: { customType: GUIDANCE, content, display: false, details: { guidance } } };
  });

  pi.on("tool_result", async ({ toolName, input, isError }) => {
    if (toolName === PROPOSE_GOAL && !isError) await workflows.trackGoal(input);
  });
}
