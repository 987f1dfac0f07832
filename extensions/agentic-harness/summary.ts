import { contentText, type Message } from "@earendil-works/pi-ai";
import {
  convertToLlm,
  getLatestCompactionEntry,
  serializeConversation,
  type CompactionResult,
  type ExtensionAPI,
  type ExtensionContext,
  type SessionBeforeCompactEvent,
} from "@earendil-works/pi-coding-agent";
import { z } from "zod";
import type { WorkflowHooks } from "../../application/agent/model/ports.ts";
import { clipToTokens } from "../../domain/manuscript/text/tokens.ts";
import { withoutPage } from "../../domain/partner/reading/stale-results.ts";
import { shareWindow } from "../../domain/partner/reading/window.ts";
import { withoutReasoning } from "../../domain/suggestion/wording.ts";

export const SummaryDetails = z.object({ guidance: z.string(), notes: z.string() });

interface SummaryParts extends Pick<WorkflowHooks, "summaryPrompt" | "guidance" | "record"> {
  /** What the model is working on, which must stay in view word for word. */
  inHand(): string[];
}

/** Pi's own summary is written for code, so where Scribe's fails there is none. Pi asks again before the next request. */
export function summariseWith(pi: ExtensionAPI, parts: SummaryParts): void {
  pi.on("session_before_compact", async (event, context) => {
    const compaction = await summarise(event, context, parts).catch(() => undefined);
    return compaction ? { compaction } : { cancel: true };
  });
}

/** Pi would cut each result to 2,000 characters. Here they are cut only if together they would crowd the window. */
function transcriptOf(messages: Message[], windowTokens: number): string {
  const results = messages.filter(
    ({ role, content }) => role === "toolResult" && contentText(content, "").length > 200,
  );
  const tokensEach = Math.max(50, Math.floor(windowTokens / 2 / (results.length || 1)));
  const lines = messages.map((message) =>
    message.role === "toolResult"
      ? `[Tool result]: ${clipToTokens(withoutPage(contentText(message.content, "")), tokensEach)}`
      : withoutPage(serializeConversation([message])),
  );
  return lines.filter(Boolean).join("\n\n");
}

/**
 * The model writes notes on the conversation; the phase, the goal, the writer's answers and the page in hand are
 * added by code. Undefined if the model fails.
 */
async function summarise(
  { preparation, branchEntries, signal }: SessionBeforeCompactEvent,
  { model, modelRegistry }: ExtensionContext,
  parts: SummaryParts,
): Promise<CompactionResult | undefined> {
  if (!model) return undefined;
  const { messagesToSummarize, turnPrefixMessages, previousSummary, firstKeptEntryId, tokensBefore } =
    preparation;
  const ours = SummaryDetails.safeParse(getLatestCompactionEntry(branchEntries)?.details).data;
  const messages = convertToLlm([...messagesToSummarize, ...turnPrefixMessages]);
  const earlier = ours?.notes ?? previousSummary ?? "";
  const content = `# Earlier notes\n${earlier}\n\n# Conversation since\n${transcriptOf(messages, model.contextWindow)}`;
  const reply = await modelRegistry
    .streamSimple(
      model,
      { systemPrompt: parts.summaryPrompt, messages: [{ role: "user", content, timestamp: Date.now() }] },
      { signal, cacheRetention: "none" },
    )
    .result();
  const notes = clipToTokens(
    withoutReasoning(contentText(reply.content, "")).trim() || earlier,
    shareWindow(model.contextWindow).standingTokens,
  );
  if (reply.stopReason === "error" || reply.stopReason === "aborted") return undefined;

  const firstKept = branchEntries.findIndex(({ id }) => id === firstKeptEntryId);
  const kept = JSON.stringify(branchEntries.slice(firstKept).filter(({ type }) => type !== "compaction"));
  const lost = parts.inHand().filter((text) => !kept.includes(JSON.stringify(text).slice(1, -1)));
  const guidance = parts.guidance();
  const summary = [notes, parts.record(), guidance, ...lost].filter(Boolean).join("\n\n");
  return { summary, firstKeptEntryId, tokensBefore, usage: reply.usage, details: { guidance, notes } };
}
