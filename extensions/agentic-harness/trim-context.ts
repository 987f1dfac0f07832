import { contentText } from "@earendil-works/pi-ai";
import type { ContextEvent, ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { oldCycles, staleResults, type HistoryEntry } from "../../domain/partner/reading/stale-results.ts";
import { shareWindow } from "../../domain/partner/reading/window.ts";
import { GUIDANCE } from "./workflows.ts";

type Message = ContextEvent["messages"][number];

/** A batch is this share of the longest that the conversation may grow. */
const BATCH_SHARE = 1 / 4;

function entryOf(message: Message): HistoryEntry {
  if (message.role === "custom" && message.customType !== GUIDANCE)
    return { type: "opening", text: contentText(message.content, "") };
  if (message.role === "toolResult")
    return {
      type: "turn",
      tool: message.toolName,
      text: message.isError ? "" : contentText(message.content, ""),
    };
  if (message.role === "assistant") return { type: "turn", text: "" };
  return { type: "other", text: message.role === "compactionSummary" ? message.summary : "" };
}

function withText(message: Message, text: string | undefined): Message {
  if (text === undefined) return message;
  if (message.role === "compactionSummary") return { ...message, summary: text };
  const isCut = message.role === "custom" || message.role === "toolResult";
  return isCut ? { ...message, content: [{ type: "text", text }] } : message;
}

/** Shortens the outgoing request only; the transcript keeps every page and result. */
export function trimContext(pi: ExtensionAPI): void {
  pi.on("context", ({ messages }, { model }) => {
    const batchTokens = shareWindow(model?.contextWindow ?? 0).compactAtTokens * BATCH_SHARE;
    const history = messages.map(entryOf);
    const [stubs, old] = [staleResults(history, batchTokens), oldCycles(history)];
    if (stubs.size === 0) return undefined;
    return {
      messages: messages.flatMap((message, index) =>
        old.has(index) ? [] : withText(message, stubs.get(index)),
      ),
    };
  });
}
