import { join } from "node:path";
import { createAssistantMessageEventStream, type AssistantMessage } from "@earendil-works/pi-ai";
import { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { diskTroubleIn } from "../../domain/data/disk-trouble.ts";
import { STALLED } from "../../domain/partner/provider-fault.ts";
import { redactText } from "../../domain/partner/redact.ts";
import { ok, refuse, type Result } from "../../domain/result.ts";
import { readModelFiles, type ModelFiles } from "./model-files.ts";

/** Long enough for a local model to take in a page on a slow processor. */
const DEFAULT_SILENCE_MS = 240_000;
const NEVER_MS = 2 ** 31 - 1;

/** Its sign-in is approved for Pi's own program only. */
export const isOffered = (provider: string): boolean => provider !== "google-ai-ultra";

export const providerName = (runtime: ModelRuntime, id: string): string =>
  runtime.getProvider(id)?.name ?? id;

/** Pi does not throw on a bad file, so the files are checked first and its own verdict afterwards. */
export async function openModelRuntime(
  piFolder: string,
): Promise<Result<{ runtime: ModelRuntime; files: ModelFiles }>> {
  const files = await readModelFiles(piFolder);
  if (!files.ok) return files;
  const runtime = await ModelRuntime.create({
    authPath: join(piFolder, "auth.json"),
    modelsPath: join(piFolder, "models.json"),
  });
  const fault = runtime.getError();
  if (fault) {
    await runtime.dispose();
    const trouble = diskTroubleIn(fault);
    if (trouble) return refuse("offline", trouble.message);
    const file = join(piFolder, fault.includes("auth.json") ? "auth.json" : "models.json");
    // What follows a quotation mark in a parser's message is the file's own text.
    const reason = redactText(fault.replace(/(?<=JSON|token).*|\n\nFile: .*/s, "")).replaceAll(/\s+/g, " ");
    return refuse("offline", `${file} cannot be used (${reason}). Mend or delete it.`);
  }
  const silence = files.value["settings.json"].httpIdleTimeoutMs ?? DEFAULT_SILENCE_MS;
  guardRequests(runtime, silence === "disabled" || silence === 0 ? NEVER_MS : Math.min(silence, NEVER_MS));
  return ok({ runtime, files: files.value });
}

/**
 * Every request passes through `streamSimple`. Pi would wait on a stream that has stalled, and would keep
 * an error in which the provider repeats the key.
 */
function guardRequests(runtime: ModelRuntime, silenceMs: number): void {
  const send = runtime.streamSimple.bind(runtime);
  runtime.streamSimple = (model, context, options) => {
    const stall = new AbortController();
    const signal = AbortSignal.any([stall.signal, options?.signal ?? stall.signal]);
    const stream = send(model, context, { ...options, signal });
    const timer = setTimeout(() => stall.abort(), silenceMs);

    async function explained(failed: AssistantMessage): Promise<AssistantMessage> {
      if (stall.signal.aborted) return { ...failed, stopReason: "error", errorMessage: STALLED };
      if (failed.stopReason === "aborted") return failed;
      const key = options?.apiKey ?? (await runtime.getAuth(model).catch(() => undefined))?.auth.apiKey;
      return { ...failed, errorMessage: redactText(failed.errorMessage ?? "", key ? [key] : []) };
    }

    const guarded = createAssistantMessageEventStream();
    void (async () => {
      for await (const event of stream) {
        timer.refresh();
        if (event.type !== "error") guarded.push(event);
        else {
          const error = await explained(event.error);
          guarded.push({
            type: "error",
            reason: error.stopReason === "aborted" ? "aborted" : "error",
            error,
          });
        }
      }
      clearTimeout(timer);
      guarded.end();
    })();
    return guarded;
  };
}
