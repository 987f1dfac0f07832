import type { AgentSession, ModelRuntime } from "@earendil-works/pi-coding-agent";
import { clipToTokens } from "../../domain/manuscript/text/tokens.ts";
import { MIN_CONTEXT_TOKENS } from "../../domain/partner/model-choice.ts";
import { shareWindow, type SummaryPoint } from "../../domain/partner/reading/window.ts";
import { replyCapOf } from "./metering.ts";
import { intercept, type Model } from "./relay.ts";

/** What Pi subtracts from the room for a reply, whatever the window. */
const PI_MARGIN_TOKENS = 4_096;
const MARGIN_SHARE = 1 / 20;
/** These share out a page themselves, and know better where to cut. */
const SELF_FITTING_TOOLS = new Set(["read_document", "subagent", "propose_goal"]);

/** Pi's margin would leave a model of under 28k one token to answer with, before a summary fell due. */
export function leaveRoomToReply(runtime: ModelRuntime): void {
  intercept(runtime, (send) => (model, ...request) => {
    const excess = Math.max(0, Math.floor(PI_MARGIN_TOKENS - model.contextWindow * MARGIN_SHARE));
    return send({ ...model, contextWindow: model.contextWindow + excess }, ...request);
  });
}

/** Pi looks at these before each request and at the end of a run. */
export function summariseAt(
  { model, settingsManager }: AgentSession,
  { compactAtTokens, keepRecentTokens }: SummaryPoint,
): void {
  const reserveTokens = (model?.contextWindow ?? 0) - compactAtTokens;
  settingsManager.applyOverrides({ compaction: { reserveTokens, keepRecentTokens } });
}

/** Gives a way to size the session to the window that its server really has, where that is less than was set. */
export function windowLearner(session: AgentSession): (tokens: number, of: Model) => void {
  const setTokens = session.model?.contextWindow ?? 0;
  return (tokens, { id }) => {
    const { model } = session;
    const contextWindow = Math.min(setTokens, Math.max(tokens, MIN_CONTEXT_TOKENS));
    if (model?.id !== id || model.contextWindow === contextWindow) return;
    session.agent.state.model = { ...model, contextWindow };
    summariseAt(session, shareWindow(contextWindow));
  };
}

/** Sizes a session's compaction, and what its tools return, to its model. */
export function fitToWindow(session: AgentSession): void {
  const { model, agent } = session;
  if (!model) return;
  // Otherwise Pi takes a reply that reaches the cap for a sign of a full window, and summarises.
  agent.state.model = { ...model, maxTokens: replyCapOf(model) };
  summariseAt(session, shareWindow(model.contextWindow));

  const afterToolCall = agent.afterToolCall;
  agent.afterToolCall = async (call, signal) => {
    const patch = await afterToolCall?.(call, signal);
    const [part] = patch?.content ?? call.result.content;
    if (SELF_FITTING_TOOLS.has(call.toolCall.name) || part?.type !== "text") return patch;
    const shown = clipToTokens(part.text, shareWindow(agent.state.model.contextWindow).pageTokens);
    if (shown === part.text) return patch;
    const advice =
      call.toolCall.name === "read" ? howToReadOn(shown, call.toolCall.arguments.offset) : "Ask for less.";
    return { ...patch, content: [{ type: "text", text: `${shown}\n\n(Cut to fit. ${advice})` }] };
  };
}

function howToReadOn(shown: string, offset: unknown): string {
  const firstLine = Number(offset) || 1;
  const wholeLines = shown.split("\n").length - 1;
  return wholeLines > 0
    ? `Go on with offset ${firstLine + wholeLines}.`
    : `Use grep to see more of this long line, or go on with offset ${firstLine + 1}.`;
}
