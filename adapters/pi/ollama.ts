import { z } from "zod";

const TIME_LIMIT_MS = 5_000;

const Running = z.object({
  models: z.array(
    z.object({ name: z.string(), context_length: z.int().positive().optional().catch(undefined) }),
  ),
});

/** Under any other name and port, Ollama is still known by this in its replies. */
export const OllamaChunk = z.object({ system_fingerprint: z.literal("fp_ollama") });

export const isOllama = (provider: string, address: string): boolean =>
  /ollama/i.test(provider) || URL.parse(address)?.port === "11434";

const plainName = (name: string): string => name.toLowerCase().replace(/:latest$/, "");

/** The window that Ollama really runs each model with. It tells this only of those that are loaded. */
export async function runningWindows(address: string, key: string | undefined) {
  const running = await fetch(`${address.replace(/(\/v1)?\/*$/, "")}/api/ps`, {
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    redirect: "manual",
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  })
    .then(async (response) => Running.parse(await response.json()).models)
    .catch(() => []);
  return (model: string) => running.find(({ name }) => plainName(name) === plainName(model))?.context_length;
}
