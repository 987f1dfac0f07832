import { contentText } from "@earendil-works/pi-ai";
import type { ContextEvent, ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { staleResults, type HistoryEntry } from "../../domain/partner/reading/stale-results.ts";
import { shareWindow } from "../../domain/partner/reading/window.ts";

/** A batch is this share of the longest that the conversation may grow. */
const BATCH_SHARE = 1 / 4;

function entryOf(message: ContextEvent["messages"][number]): HistoryEntry {
  if (message.role === "user" || message.role === "custom") return { type: "prompt" };
  if (message.role !== "toolResult" || message.isError) return { type: "other" };
  return { type: "result", tool: message.toolName, text: contentText(message.content, "") };
}

/** Shortens the outgoing request only; the transcript keeps every result. */
export function trimContext(pi: ExtensionAPI): void {
  pi.on("context", ({ messages }, { model }) => {
    const batchTokens = shareWindow(model?.contextWindow ?? 0).compactAtTokens * BATCH_SHARE;
    const stubs = staleResults(messages.map(entryOf), batchTokens);
    if (stubs.size === 0) return undefined;
    return {
      messages: messages.map((message, index) => {
        const text = stubs.get(index);
        return text && message.role === "toolResult"
          ? { ...message, content: [{ type: "text", text }] }
          : message;
      }),
    };
  });
}
