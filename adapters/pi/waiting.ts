import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import type { Activity } from "../../domain/partner/activity.ts";
import { limitedFor } from "../../domain/partner/provider-fault.ts";
import { describeWait, waitAskedFor } from "../../domain/partner/rate-limit.ts";
import { providerName } from "./model-runtime.ts";
import { failedWith, intercept, relay } from "./relay.ts";

const SILENCE_STEP_MS = 20_000;
/** For one request, in all. A subagent has ten minutes. */
const MAX_WAITING_MS = 6 * 60_000;
const MAX_WAITS = 12;

type OnActivity = (activity: Activity) => void;

/** One line of Activity, which the partner's status shows for as long as it is running. */
function newDelay(onActivity: OnActivity) {
  const id = randomUUID();
  return (state: Activity["state"], summary: string, detail?: string) =>
    onActivity({ id, at: Date.now(), kind: "delay", state, summary, detail });
}

export function reportSilence(runtime: ModelRuntime, onActivity: OnActivity): void {
  intercept(runtime, (send) => (model, ...request) => {
    const show = newDelay(onActivity);
    let silentMs = 0;
    const timer = setInterval(() => {
      silentMs += SILENCE_STEP_MS;
      show("running", `Waiting for ${model.name}, which has sent nothing for ${describeWait(silentMs)}.`);
    }, SILENCE_STEP_MS);
    function endSilence() {
      if (silentMs > 0) show("done", `Waited over ${describeWait(silentMs)} for ${model.name}`);
      silentMs = 0;
      timer.refresh();
    }
    return relay((follow) => follow(send(model, ...request), endSilence).finally(() => clearInterval(timer)));
  });
}

/** Pi would try again within seconds whatever the provider asks, or not at all if it mentions billing. */
export function waitOutRateLimits(runtime: ModelRuntime, onActivity: OnActivity): void {
  intercept(runtime, (send) => (model, context, options) => {
    const provider = providerName(runtime, model.provider);
    return relay(async (follow) => {
      for (let waits = 0, waitedMs = 0; ; waits++) {
        let headers: Record<string, string> = {};
        const stream = send(model, context, {
          ...options,
          onResponse(response, target) {
            headers = response.headers;
            return options?.onResponse?.(response, target);
          },
        });
        let events = 0;
        const reply = await follow(stream, () => events++);
        const reported = reply.errorMessage ?? "";
        // A reply that has begun cannot begin again in the same stream, so that is left to Pi.
        const waitMs =
          reply.stopReason === "error" && events === 1 && waitAskedFor(reported, headers, Date.now());
        if (!waitMs) return reply;
        waitedMs += waitMs;
        if (waits === MAX_WAITS || waitedMs > MAX_WAITING_MS)
          return failedWith(reply, limitedFor(waitMs, reported));

        const show = newDelay(onActivity);
        show(
          "running",
          `${provider} is limiting your requests. Trying again in ${describeWait(waitMs)}.`,
          reported,
        );
        await pause(waitMs, undefined, { signal: options?.signal }).catch(() => undefined);
        show("done", `${provider} asked for a wait of ${describeWait(waitMs)}`, reported);
        if (options?.signal?.aborted) return { ...reply, stopReason: "aborted" };
      }
    });
  });
}
