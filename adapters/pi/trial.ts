import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { declarationOf, type ToolDefinition } from "../../application/agent/model/tool.ts";
import type { TestOutcome } from "../../application/contracts/partner.ts";
import { MIN_CONTEXT_TOKENS } from "../../domain/partner/model-choice.ts";
import { explainFault, tooSmall } from "../../domain/partner/provider-fault.ts";
import { ok, refuse, type Result } from "../../domain/result.ts";
import { replyCapOf } from "./metering.ts";
import type { Model } from "./relay.ts";
import { refuseTruncated } from "./truncation.ts";

const REQUEST =
  'This is a test. Call report_page with one note, whose sentence is "s1" and whose title is "Ready". Say nothing.';

const ADVICE = "The partner works only through tools, so choose a model that is good at calling them.";

/** One request with the partner's tools and its limit on a reply, since a provider may refuse either. */
export async function tryToolCall(
  runtime: ModelRuntime,
  { model, name, apiKey }: { model: Model; name: string; apiKey: string | undefined },
  tools: ToolDefinition[],
  signal: AbortSignal,
): Promise<Result<TestOutcome>> {
  let contextTokens = undefined as number | undefined;
  refuseTruncated(runtime, (tokens) => (contextTokens = tokens));
  const reply = await runtime.completeSimple(
    { ...model, maxTokens: replyCapOf(model) },
    {
      messages: [{ role: "user", content: REQUEST, timestamp: Date.now() }],
      tools: tools.map(declarationOf),
    },
    { apiKey, signal, maxRetries: 0 },
  );
  if (signal.aborted) return refuse("cancelled", "The test was cancelled.");
  if (contextTokens && contextTokens < MIN_CONTEXT_TOKENS)
    return refuse("window-too-small", tooSmall(name, contextTokens));
  if (reply.stopReason === "error") return refuse("provider-failed", explainFault(name, reply.errorMessage));

  const calls = reply.content.filter((part) => part.type === "toolCall");
  if (calls.length === 0)
    return refuse("no-tool-call", `${model.name} answered, but did not call a tool. ${ADVICE}`);
  const isSound = calls.some((call) =>
    tools.some((tool) => tool.name === call.name && tool.parameters.safeParse(call.arguments).success),
  );
  return isSound
    ? ok({ contextTokens })
    : refuse("bad-tool-call", `${model.name} answered, but got the tool call wrong. ${ADVICE}`);
}
