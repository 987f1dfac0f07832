import type { AgentSession, ModelRuntime } from "@earendil-works/pi-coding-agent";
import { shareWindow } from "../../domain/reading/window.ts";
import { clipToTokens } from "../../domain/text/tokens.ts";

/** What Pi subtracts from the room for a reply, whatever the window. */
const PI_MARGIN_TOKENS = 4_096;
const SMALL_WINDOW_TOKENS = 16_384;
/** These share out a page themselves, and know better where to cut. */
const SELF_FITTING_TOOLS = new Set(["read_document", "subagent", "propose_goal"]);

/** Pi's margin is half of an 8k window, and would leave such a model one token to answer with. */
export function leaveRoomToReply(runtime: ModelRuntime): void {
  const send = runtime.streamSimple.bind(runtime);
  runtime.streamSimple = (model, ...request) => {
    const margin = model.contextWindow <= SMALL_WINDOW_TOKENS ? PI_MARGIN_TOKENS : 0;
    return send({ ...model, contextWindow: model.contextWindow + margin }, ...request);
  };
}

/** Sizes a session's compaction, and what its tools return, to its model. */
export function fitToWindow({ model, settingsManager, agent }: AgentSession): void {
  if (!model) return;
  const { compactAtTokens, keepRecentTokens, pageTokens } = shareWindow(model.contextWindow);
  const reserveTokens = model.contextWindow - compactAtTokens;
  settingsManager.applyOverrides({ compaction: { enabled: true, reserveTokens, keepRecentTokens } });

  const afterToolCall = agent.afterToolCall;
  agent.afterToolCall = async (call, signal) => {
    const patch = await afterToolCall?.(call, signal);
    const [part] = patch?.content ?? call.result.content;
    if (SELF_FITTING_TOOLS.has(call.toolCall.name) || part?.type !== "text") return patch;
    const shown = clipToTokens(part.text, pageTokens);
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
