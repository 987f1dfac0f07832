import { lazyStream } from "@earendil-works/pi-ai";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import type { Meter } from "../../application/agent/budget/budget.ts";
import { estimateTokens } from "../../domain/manuscript/text/tokens.ts";
import {
  MAX_REPLY_TOKENS,
  replyCap,
  spendOf,
  tokensCharged,
  type Price,
  type Spend,
} from "../../domain/partner/budget.ts";
import { intercept, withPayload, type Model } from "./relay.ts";

type Reply = Awaited<ReturnType<ModelRuntime["completeSimple"]>>;

/** Pi's own figure would take the whole of a reply, and leave no room for a report. */
const HIGH_THINKING_TOKENS = MAX_REPLY_TOKENS * 0.75;

/** Left to itself, Pi asks for the longest reply that the model can give. */
export const replyCapOf = (model: Model): number => Math.min(model.maxTokens, replyCap(model.reasoning));

const spendOn = (usage: Reply["usage"]): Spend => ({ tokens: tokensCharged(usage), usd: usage.cost.total });

/** Local servers often report no usage, and an aborted request never does, so those are estimated. */
function usageOf({ usage, content, stopReason }: Reply, sent: unknown, price: Price): Reply["usage"] {
  const wasTurnedAway = !sent || (stopReason === "error" && content.length === 0);
  if (wasTurnedAway || spendOn(usage).tokens > 0) return usage;
  const [input, output] = [estimateTokens(JSON.stringify(sent)), estimateTokens(JSON.stringify(content))];
  const { tokens, usd } = spendOf(input, output, price);
  return { ...usage, input, output, totalTokens: tokens, cost: { ...usage.cost, total: usd } };
}

/**
 * Puts the meter on the one method through which Pi reaches a provider, so that turns, retries, summaries
 * and every other session on this runtime are charged and stopped alike.
 */
export function meterRequests(runtime: ModelRuntime, meter: Meter): void {
  intercept(runtime, (send) => (model, context, options) => {
    const maxTokens = Math.min(replyCapOf(model), options?.maxTokens ?? Infinity);
    const thinkingBudgets = { high: HIGH_THINKING_TOKENS, ...options?.thinkingBudgets };
    async function sendOnceAdmitted() {
      // Some providers add the thinking to what was asked for, up to the model's own limit.
      const longest = Math.min(replyCapOf(model), model.contextWindow);
      const expected = spendOf(estimateTokens(JSON.stringify(context)), longest, model.cost);
      const charge = await meter.reserve(expected);
      // Without the reason: Pi would take a figure such as 500 in it for a status, and retry.
      if (!charge.ok) throw new Error("Scribe's budget is spent.");
      let sent: unknown;
      const stream = send(
        { ...model, maxTokens: replyCapOf(model) },
        context,
        withPayload({ ...options, maxTokens, thinkingBudgets }, (payload) => (sent = payload)),
      );
      void stream.result().then((reply) => {
        // Written back, because Pi decides from the reply's usage when to compact.
        reply.usage = usageOf(reply, sent, model.cost);
        charge.value(spendOn(reply.usage));
      });
      return stream;
    }
    return lazyStream(model, sendOnceAdmitted, undefined, options?.signal);
  });
}
