import { contentText } from "@earendil-works/pi-ai";
import {
  convertToLlm,
  getLatestCompactionEntry,
  serializeConversation,
  type CompactionResult,
  type ExtensionContext,
  type SessionBeforeCompactEvent,
} from "@earendil-works/pi-coding-agent";
import { z } from "zod";
import type { WorkflowHooks } from "../../application/agent/model/ports.ts";
import { clipToTokens } from "../../domain/manuscript/text/tokens.ts";
import { shareWindow } from "../../domain/partner/reading/window.ts";
import { withoutReasoning } from "../../domain/suggestion/wording.ts";

export const SummaryDetails = z.object({ guidance: z.string(), notes: z.string() });

/**
 * The model writes notes on the conversation; the phase, the goal and the writer's answers are added by code.
 * Undefined if the model fails.
 */
export async function summarise(
  { preparation, branchEntries, signal }: SessionBeforeCompactEvent,
  { model, modelRegistry }: ExtensionContext,
  workflows: WorkflowHooks,
): Promise<CompactionResult | undefined> {
  if (!model) return undefined;
  const { messagesToSummarize, turnPrefixMessages, previousSummary, firstKeptEntryId, tokensBefore } =
    preparation;
  const ours = SummaryDetails.safeParse(getLatestCompactionEntry(branchEntries)?.details).data;
  const conversation = serializeConversation(convertToLlm([...messagesToSummarize, ...turnPrefixMessages]));
  const earlier = ours?.notes ?? previousSummary ?? "";
  const content = `# Earlier notes\n${earlier}\n\n# Conversation since\n${conversation}`;
  const reply = await modelRegistry
    .streamSimple(
      model,
      { systemPrompt: workflows.summaryPrompt, messages: [{ role: "user", content, timestamp: Date.now() }] },
      { signal, cacheRetention: "none" },
    )
    .result();
  const notes = clipToTokens(
    withoutReasoning(contentText(reply.content, "")).trim() || earlier,
    shareWindow(model.contextWindow).standingTokens,
  );
  if (reply.stopReason === "error" || reply.stopReason === "aborted") return undefined;

  const guidance = workflows.guidance();
  const summary = [notes, workflows.record(), guidance].join("\n\n");
  return { summary, firstKeptEntryId, tokensBefore, usage: reply.usage, details: { guidance, notes } };
}
