import {
  createAssistantMessageEventStream,
  type AssistantMessage,
  type AssistantMessageEventStream,
} from "@earendil-works/pi-ai";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";

export type Send = ModelRuntime["streamSimple"];
export type Model = Parameters<Send>[0];
type Options = Parameters<Send>[2];

/** Every request passes through `streamSimple`, whatever session sends it. The last layer added sees it first. */
export function intercept(runtime: ModelRuntime, layer: (send: Send) => Send): void {
  runtime.streamSimple = layer(runtime.streamSimple.bind(runtime));
}

/** Lets `amend` see, and replace, the body of a request as it is about to go. */
export const withPayload = (options: Options, amend: (payload: unknown) => unknown): Options => ({
  ...options,
  onPayload: async (payload, model) => amend((await options?.onPayload?.(payload, model)) ?? payload),
});

export const failedWith = (reply: AssistantMessage, errorMessage: string): AssistantMessage => ({
  ...reply,
  stopReason: "error",
  errorMessage,
});

/** Passes a stream on as it comes, and gives the reply that it ends with. */
type Follow = (stream: AssistantMessageEventStream, onEvent?: () => void) => Promise<AssistantMessage>;

/** A stream that ends with the reply that `produce` gives, so no tool runs before that. It must not reject. */
export function relay(produce: (follow: Follow) => Promise<AssistantMessage>): AssistantMessageEventStream {
  const relayed = createAssistantMessageEventStream();
  const follow: Follow = async (stream, onEvent) => {
    for await (const event of stream) {
      onEvent?.();
      if (event.type !== "done" && event.type !== "error") relayed.push(event);
    }
    return stream.result();
  };
  void produce(follow).then((reply) => {
    const reason = reply.stopReason;
    if (reason === "error" || reason === "aborted") relayed.push({ type: "error", reason, error: reply });
    else relayed.push({ type: "done", reason: reason === "pending" ? "stop" : reason, message: reply });
    relayed.end();
  });
  return relayed;
}

export const keyOf = async (runtime: ModelRuntime, model: Model, options: Options) =>
  options?.apiKey ?? (await runtime.getAuth(model).catch(() => undefined))?.auth.apiKey;
