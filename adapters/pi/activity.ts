import { randomUUID } from "node:crypto";
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { AgentSession, AgentSessionEvent, ExtensionError } from "@earendil-works/pi-coding-agent";
import { toolSentence } from "../../domain/partner/activity-sentences.ts";
import type { Activity } from "../../domain/partner/activity.ts";
import { explainFault } from "../../domain/partner/provider-fault.ts";
import { describeWait } from "../../domain/partner/rate-limit.ts";
import { providerName } from "./model-runtime.ts";

/** A stream has an event for each token; nobody reads that fast. */
const STREAM_INTERVAL_MS = 150;

type Report = Omit<Activity, "id" | "at">;

export const textOf = (content: string | { type: string; text?: string }[]): string =>
  typeof content === "string" ? content : content.map((part) => part.text ?? "").join("");

/** Tells what a Pi session does, in sentences. */
export class ActivityNarrator {
  /** Ids start with it, because a server may use one tool-call id again in every reply. */
  #turn = randomUUID();
  #retry: Activity | undefined;
  #streamedAt = 0;
  readonly #inputs = new Map<string, unknown>();

  constructor(
    private readonly session: AgentSession,
    private readonly onActivity: (activity: Activity) => void,
  ) {}

  readonly hear = (event: AgentSessionEvent): void => {
    switch (event.type) {
      case "turn_start":
        this.#turn = randomUUID();
        return this.#report("request", {
          kind: "provider",
          state: "running",
          summary: `Asking ${this.#model}…`,
        });
      case "message_update":
        this.#endRetry();
        if (event.message.role !== "assistant" || Date.now() - this.#streamedAt < STREAM_INTERVAL_MS) return;
        this.#streamedAt = Date.now();
        return this.#reportWords(event.message, "running");
      case "message_end":
        if (event.message.role !== "assistant") return;
        this.#reportWords(event.message, "done");
        return this.#report("request", this.#outcomeOf(event.message));
      case "tool_execution_start":
        this.#inputs.set(event.toolCallId, event.args);
        return this.#reportTool(event, "running");
      case "tool_execution_end":
        this.#reportTool(event, event.isError ? "failed" : "done", textOf(event.result?.content ?? ""));
        return void this.#inputs.delete(event.toolCallId);
      case "auto_retry_start":
      case "summarization_retry_scheduled": {
        const summary = `Trying again in ${describeWait(event.delayMs)} (${event.attempt} of ${event.maxAttempts})`;
        this.#endRetry();
        this.#retry = { id: randomUUID(), at: Date.now(), kind: "delay", state: "running", summary };
        return this.onActivity(this.#retry);
      }
      case "agent_settled":
      case "auto_retry_end":
      case "summarization_retry_finished":
        return this.#endRetry();
      case "compaction_start":
        this.#turn = randomUUID();
        return this.#report("summary", {
          kind: "lifecycle",
          state: "running",
          summary: "Summarising its notes…",
        });
      case "compaction_end":
        if (event.aborted)
          return this.#report("summary", {
            kind: "lifecycle",
            state: "done",
            summary: "Put off summarising its notes",
          });
        return this.#report("summary", {
          kind: "lifecycle",
          state: event.result ? "done" : "failed",
          summary: event.result ? "Summarised its notes to make room" : "Could not summarise its notes",
          detail: event.result?.summary ?? event.errorMessage,
        });
      default:
    }
  };

  /** Pi carries on past a hook that throws, and tells only this. */
  readonly hearFault = ({ event, error, stack }: ExtensionError): void =>
    this.#report(event, {
      kind: "error",
      state: "failed",
      summary: `Scribe had a fault of its own: ${error}`,
      detail: { event, stack },
    });

  /** A retry stays in the status until the provider is heard from, or Pi gives up. */
  #endRetry(): void {
    if (this.#retry) this.onActivity({ ...this.#retry, state: "done" });
    this.#retry = undefined;
  }

  get #model(): string {
    return this.session.model?.name ?? "the model";
  }

  #outcomeOf({ stopReason, errorMessage, usage, provider, model }: AssistantMessage): Report {
    const detail = { provider, model, stopReason, errorMessage, usage };
    if (stopReason === "error") {
      const summary = explainFault(providerName(this.session.modelRuntime, provider), errorMessage);
      return { kind: "error", state: "failed", summary, detail };
    }
    const tokens = usage.totalTokens > 0 ? `, using ${usage.totalTokens.toLocaleString("en")} tokens` : "";
    const summary =
      stopReason === "aborted" ? `Stopped asking ${this.#model}` : `Asked ${this.#model}${tokens}`;
    return { kind: "provider", state: "done", summary, detail };
  }

  #reportWords({ content }: AssistantMessage, state: Activity["state"]): void {
    const thought = content.map((part) => (part.type === "thinking" ? part.thinking : "")).join("");
    const said = textOf(content);
    if (thought.trim())
      this.#report("thought", { kind: "reasoning", state, summary: "Thought it over", detail: thought });
    if (said.trim()) this.#report("said", { kind: "message", state, summary: `Said: ${said}`, detail: said });
  }

  #reportTool(
    call: { toolCallId: string; toolName: string },
    state: Activity["state"],
    result?: string,
  ): void {
    const input = this.#inputs.get(call.toolCallId);
    const summary = toolSentence(call.toolName, input, state === "failed");
    this.#report(call.toolCallId.slice(-100), {
      kind: "tool",
      state,
      summary,
      detail: { tool: call.toolName, input, result },
    });
  }

  #report(part: string, report: Report): void {
    this.onActivity({ id: `${this.#turn}:${part}`, at: Date.now(), ...report });
  }
}
