import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { estimateTokens } from "../../domain/manuscript/text/tokens.ts";
import { truncatedAt } from "../../domain/partner/provider-fault.ts";
import { windowOverrun } from "../../domain/partner/truncation.ts";
import { isOllama, OllamaChunk, runningWindows } from "./ollama.ts";
import { failedWith, intercept, keyOf, relay, withPayload, type Model } from "./relay.ts";

/**
 * Fails a reply to a request of which the server dropped a part, so that none of its calls is run and nothing
 * counts as read. `onWindow` gets the window that the server says it has.
 */
export function refuseTruncated(
  runtime: ModelRuntime,
  onWindow: (tokens: number, model: Model) => void,
): void {
  intercept(runtime, (send) => (model, context, options) => {
    if (model.api !== "openai-completions") return send(model, context, options);
    let sent: unknown;
    let canAsk = isOllama(model.provider, model.baseUrl);
    const stream = send(model, context, {
      ...withPayload(options, (payload) => (sent = payload)),
      onProviderStreamEvent(chunk, target) {
        canAsk ||= OllamaChunk.safeParse(chunk).success;
        return options?.onProviderStreamEvent?.(chunk, target);
      },
    });
    return relay(async (follow) => {
      const reply = await follow(stream);
      if (reply.stopReason === "error" || reply.stopReason === "aborted") return reply;
      // Each time, since the writer can restart the server with another size.
      const windows = canAsk
        ? await runningWindows(model.baseUrl, await keyOf(runtime, model, options))
        : undefined;
      const windowTokens = windows?.(model.id);
      if (windowTokens) onWindow(windowTokens, model);
      const { input, cacheRead, cacheWrite, output } = reply.usage;
      const overrun = windowOverrun({
        windowTokens,
        sentTokens: estimateTokens(JSON.stringify(sent) ?? ""),
        takenTokens: input + cacheRead + cacheWrite,
        replyTokens: output,
      });
      return overrun ? failedWith(reply, truncatedAt(overrun)) : reply;
    });
  });
}
