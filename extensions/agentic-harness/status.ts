import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../../application/agent/delegation/harness.ts";

/** Gathers what the status strip shows. */
export function feedStatus(pi: ExtensionAPI, harness: Harness): void {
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
