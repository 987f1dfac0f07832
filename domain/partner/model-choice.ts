import { z } from "zod";

export const SERVER_PRESETS = [
  { id: "ollama", name: "Ollama", address: "http://localhost:11434/v1" },
  { id: "lm-studio", name: "LM Studio", address: "http://localhost:1234/v1" },
  { id: "llama-cpp", name: "llama.cpp", address: "http://localhost:9931/v1" },
  { id: "server", name: "Another server", address: "" },
] as const;

export const serverPreset = (id: string | undefined) => SERVER_PRESETS.find((preset) => preset.id === id);

/** The smallest window that holds the instructions, the tools, a page and a reply. */
export const MIN_CONTEXT_TOKENS = 8_192;

export const HOW_TO_RAISE =
  "Raise it on the server, and restart that: in Ollama, set Context length (OLLAMA_CONTEXT_LENGTH) to 32768.";

export const NO_MODEL_YET = "No model is set up.";

/** Printable ASCII is all that a header can carry. */
export const Key = z
  .string()
  .trim()
  .max(4_096, "That is too long to be a key.")
  .regex(/^[ -~]*$/, "A key has no accents or line breaks. Copy it again.");

const ModelId = z.string().trim().min(1, "Choose a model.").max(300);

/** An empty key means the one that is already saved, if there is one. */
export const Server = z.strictObject({
  provider: z.literal(SERVER_PRESETS.map(({ id }) => id)),
  address: z.string().max(2_000),
  key: Key,
});
export type Server = z.infer<typeof Server>;

export const ModelChoice = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("provider"), provider: z.string().max(200), model: ModelId, key: Key }),
  Server.extend({
    type: z.literal("server"),
    model: ModelId,
    contextTokens: z
      .int("Give the context window as a whole number of tokens.")
      .min(MIN_CONTEXT_TOKENS, `The partner needs a context window of at least 8,192 tokens. ${HOW_TO_RAISE}`)
      .max(100_000_000),
  }),
]);
export type ModelChoice = z.infer<typeof ModelChoice>;

/** The base of an OpenAI-compatible API, from an address as people type it. */
export function apiAddress(typed: string): string | undefined {
  const text = typed.trim();
  const url = URL.parse(text.includes("://") ? text : `http://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) return undefined;
  return url.origin + (url.pathname.replace(/(\/chat\/completions|\/models)?\/*$/, "") || "/v1");
}

export const hostOf = (address: string): string | undefined => URL.parse(address)?.hostname || undefined;

/** A server that listens everywhere prints 0.0.0.0 as its address, and that too leads only here. */
export const isThisComputer = (host: string): boolean =>
  /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(host);
