import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { z } from "zod";
import type { SubagentJob } from "../../application/agent/delegation/ports.ts";
import { ok, type Result } from "../../domain/result.ts";

/**
 * Each provider's word for "call some tool". Others are not asked: Anthropic and DeepSeek refuse it from a model
 * that thinks, and a router does not know who will answer.
 */
function forcingFor({ provider, reasoning }: NonNullable<AgentSession["model"]>): string | undefined {
  if (provider === "openai") return "required";
  const takesAny = ["google", "mistral"].includes(provider) || (provider === "anthropic" && !reasoning);
  return takesAny ? "any" : undefined;
}

/** Keeps a hosted model from answering in words, where its provider allows that. */
export function forceToolCalls({ agent }: AgentSession): void {
  const send = agent.streamFunction;
  agent.streamFunction = (model, context, options) =>
    // Pi hands the word on as it is, though its type names only those that every provider takes.
    send(model, context, { ...options, toolChoice: forcingFor(model) as "auto" | undefined });
}

function jsonIn(reply: string): unknown {
  try {
    return JSON.parse(reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}

/**
 * Has each call written as a reply that the server holds to a schema. Forcing a tool is not enough: llama.cpp
 * drops the tools in silence if the model's template has no place for them.
 */
export async function fillInForms(
  { agent }: AgentSession,
  { task, tools, forms, signal }: SubagentJob,
  ask: (message: string) => Promise<Result<string>>,
): Promise<Result<string>> {
  const send = agent.streamFunction;
  let message = task;
  for (const tool of tools) {
    const form = forms?.[tool.name]?.();
    if (!form || signal.aborted) break;
    const { $schema: _dialect, ...schema } = z.toJSONSchema(form.reply, {
      io: "input",
      override({ jsonSchema }) {
        if (jsonSchema.type === "object") jsonSchema.additionalProperties = false;
      },
    });
    const samplingParams = {
      response_format: { type: "json_schema", json_schema: { name: tool.name, schema } },
    };
    agent.streamFunction = (model, context, options) => send(model, context, { ...options, samplingParams });
    const reply = await ask(`${message}\n\n${form.guidance}`);
    if (!reply.ok) return reply;
    const input = form.reply.safeParse(jsonIn(reply.value));
    if (!input.success) break;
    const result = await tool.run(input.data, signal);
    if (!result.ok) break;
    message = result.value;
  }
  return ok("");
}
