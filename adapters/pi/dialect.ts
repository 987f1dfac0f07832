import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { hostOf } from "../../domain/partner/model-choice.ts";
import { intercept, withPayload, type Model } from "./relay.ts";

const MISTRAL_FAMILY = /[a-z]stral|mixtral/i;
/** Their thinking models refuse `max_tokens`, which is all that Ollama reads. */
const OPENAI_HOSTS = /(^|\.)(openai|azure)\.com$/;

interface Turn {
  role: string;
  content?: string | object[] | null;
}

const partsOf = ({ content }: Turn): object[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);

function joined(first: Turn, second: Turn): Turn {
  return typeof first.content === "string" && typeof second.content === "string"
    ? { ...second, content: `${first.content}\n\n${second.content}` }
    : { ...second, content: [...partsOf(first), { type: "text", text: "\n\n" }, ...partsOf(second)] };
}

/** Two user messages meet after a summary, and wherever a reply failed or was stopped. */
function alternating(turns: Turn[], model: Model): Turn[] {
  const result: Turn[] = [];
  for (const turn of turns) {
    const before = turn.role === "user" ? result.at(-1) : undefined;
    // Pi has no `requiresAssistantAfterToolResult` for Mistral's own API.
    if (before?.role === "tool" && model.api === "mistral-conversations")
      result.push({ role: "assistant", content: "Done." });
    if (before?.role === "user") result[result.length - 1] = joined(before, turn);
    else result.push(turn);
  }
  return result;
}

/**
 * Words requests as the strictest chat templates want them, for Mistral's models and for a server of the
 * writer's own, which might be running any model under any name. A `compat` in `models.json` still wins.
 */
export function suitTemplates(runtime: ModelRuntime, isOwnServer: (provider: string) => boolean): void {
  intercept(runtime, (send) => (model, context, options) => {
    const isOwn = isOwnServer(model.provider) && !OPENAI_HOSTS.test(hostOf(model.baseUrl) ?? "");
    const isStrict =
      model.api === "mistral-conversations" ||
      (model.api === "openai-completions" && (isOwn || MISTRAL_FAMILY.test(model.id)));
    if (!isStrict) return send(model, context, options);
    const compat = {
      requiresAssistantAfterToolResult: true,
      ...(isOwn && { maxTokensField: "max_tokens" as const }),
      ...model.compat,
    };
    const alternate = (payload: unknown) => {
      const body = payload as { messages: Turn[] };
      return { ...body, messages: alternating(body.messages, model) };
    };
    return send({ ...model, compat }, context, withPayload(options, alternate));
  });
}
