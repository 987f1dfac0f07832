import type { AgentSession, ModelRuntime } from "@earendil-works/pi-coding-agent";
import { clipToTokens } from "../../domain/manuscript/text/tokens.ts";
import { shareWindow, type SummaryPoint } from "../../domain/partner/reading/window.ts";

/** What Pi subtracts from the room for a reply, whatever the window. */
const PI_MARGIN_TOKENS = 4_096;
const MARGIN_SHARE = 1 / 20;
/** These share out a page themselves, and know better where to cut. */
const SELF_FITTING_TOOLS = new Set(["read_document", "subagent", "propose_goal"]);

/** Pi's margin would leave a model of under 28k one token to answer with, before a summary fell due. */
export function leaveRoomToReply(runtime: ModelRuntime): void {
  const send = runtime.streamSimple.bind(runtime);
  runtime.streamSimple = (model, ...request) => {
    const excess = Math.max(0, Math.floor(PI_MARGIN_TOKENS - model.contextWindow * MARGIN_SHARE));
    return send({ ...model, contextWindow: model.contextWindow + excess }, ...request);
  };
}

/** Pi looks at these before each request and at the end of a run. */
export function summariseAt(
  { model, settingsManager }: AgentSession,
  { compactAtTokens, keepRecentTokens }: SummaryPoint,
): void {
  const reserveTokens = (model?.contextWindow ?? 0) - compactAtTokens;
  settingsManager.applyOverrides({ compaction: { reserveTokens, keepRecentTokens } });
}

/** Sizes a session's compaction, and what its tools return, to its model. */
export function fitToWindow(session: AgentSession): void {
  const { model, agent } = session;
  if (!model) return;
  const shares = shareWindow(model.contextWindow);
  summariseAt(session, shares);

  const afterToolCall = agent.afterToolCall;
  agent.afterToolCall = async (call, signal) => {
    const patch = await afterToolCall?.(call, signal);
    const [part] = patch?.content ?? call.result.content;
    if (SELF_FITTING_TOOLS.has(call.toolCall.name) || part?.type !== "text") return patch;
    const shown = clipToTokens(part.text, shares.pageTokens);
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
