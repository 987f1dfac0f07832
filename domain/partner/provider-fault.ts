import { diskTroubleIn } from "../data/disk-trouble.ts";
import { clip } from "./activity.ts";

/** Worded so that Pi does not take it for a passing fault and wait as long again, three times. */
export const STALLED = "The reply stalled.";

const FAULTS: [RegExp, (provider: string) => string][] = [
  [
    /^\D{0,40}\b40[13]\b|invalid.{0,8}api.?key|api key not valid|authentication_error|no api key/i,
    (provider) => `${provider} did not accept the key. Paste a current one in Settings.`,
  ],
  [
    /^\D{0,40}\b402\b|insufficient_quota|credit balance|billing/i,
    (provider) => `Your account with ${provider} is out of credit. Add some, or choose another model.`,
  ],
  [
    /^\D{0,40}\b429\b|rate.?limit|too many requests/i,
    (provider) => `${provider} is limiting your requests. Wait a minute and try again.`,
  ],
  [
    /context.{0,8}(length|window|size)|prompt is too long/i,
    (provider) =>
      `${provider} cannot hold this much text. In Settings, give the context window that it really has.`,
  ],
  [
    /^\D{0,40}\b404\b/,
    (provider) => `${provider} does not know this model or address. Check both in Settings.`,
  ],
  [
    /^\D{0,40}\b5\d\d\b|overloaded/i,
    (provider) => `${provider} had a fault of its own. Your text is safe; try again in a while.`,
  ],
  [
    /stalled|timed? ?out/i,
    (provider) => `${provider} went silent, so Scribe stopped waiting. Try again, or choose a faster model.`,
  ],
  [
    /connection error|fetch failed|ECONNREFUSED|ENOTFOUND|EAI_AGAIN/i,
    (provider) => `${provider} could not be reached. Check that it is running and that you are connected.`,
  ],
  [
    /terminated|other side closed|ECONNRESET|stream ended/i,
    (provider) => `${provider} broke off in the middle of its answer. Try again.`,
  ],
];

/** What happened and how to go on, then the start of the provider's own words. */
export function explainFault(provider: string, reported = "No reason was given."): string {
  // A turn also ends when its log cannot be written, which is no fault of the provider.
  const trouble = diskTroubleIn(reported);
  if (trouble) return trouble.message;
  const explain = FAULTS.find(([pattern]) => pattern.test(reported))?.[1];
  const own = reported.replace(/\{.*?"message": ?"((?:[^"\\]|\\.)*)".*/s, "$1");
  return `${explain?.(provider) ?? `${provider} did not answer.`} (${clip(own, 160)})`;
}
