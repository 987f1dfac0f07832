import { join } from "node:path";
import { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { diskTroubleIn } from "../../domain/data/disk-trouble.ts";
import { STALLED } from "../../domain/partner/provider-fault.ts";
import { redactText } from "../../domain/partner/redact.ts";
import { ok, refuse, type Result } from "../../domain/result.ts";
import { suitTemplates } from "./dialect.ts";
import { readModelFiles, type ModelFiles } from "./model-files.ts";
import { setUpNetwork } from "./network.ts";
import { failedWith, intercept, keyOf, relay } from "./relay.ts";

/** Long enough for a local model to take in a page on a slow processor. */
const DEFAULT_SILENCE_MS = 240_000;
const NEVER_MS = 2 ** 31 - 1;

/** The name under which a server is tested before it is saved. */
export const trialName = (provider: string): string => `scribe-trial-${provider}`;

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
  setUpNetwork();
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
  const servers = files.value["models.json"].providers;
  suitTemplates(
    runtime,
    (provider) => provider.startsWith(trialName("")) || servers?.[provider]?.baseUrl !== undefined,
  );
  return ok({ runtime, files: files.value });
}

/** Pi would wait on a stream that has stalled, and would keep an error in which the provider repeats the key. */
function guardRequests(runtime: ModelRuntime, silenceMs: number): void {
  intercept(runtime, (send) => (model, context, options) => {
    const stall = new AbortController();
    const signal = AbortSignal.any([stall.signal, options?.signal ?? stall.signal]);
    const stream = send(model, context, { ...options, signal });
    const timer = setTimeout(() => stall.abort(), silenceMs);
    return relay(async (follow) => {
      const reply = await follow(stream, () => timer.refresh());
      clearTimeout(timer);
      if (reply.stopReason === "aborted") return stall.signal.aborted ? failedWith(reply, STALLED) : reply;
      if (reply.stopReason !== "error") return reply;
      const key = await keyOf(runtime, model, options);
      return failedWith(reply, redactText(reply.errorMessage ?? "", key ? [key] : []));
    });
  });
}
