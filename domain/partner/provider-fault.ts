import { figure } from "../counted.ts";
import { diskTroubleIn } from "../data/disk-trouble.ts";
import { clip } from "./activity.ts";
import { HOW_TO_RAISE, MIN_CONTEXT_TOKENS } from "./model-choice.ts";
import { describeWait, NO_CREDIT, PER_DAY, PER_MINUTE, RATE_LIMITED } from "./rate-limit.ts";

/** Worded so that Pi does not take it for a passing fault and wait as long again, three times. */
export const STALLED = "The reply stalled.";

/** Where a summary could make the request fit, this is worded so that Pi makes one and tries again. */
export const truncatedAt = (windowTokens: number): string =>
  `Truncated at ${windowTokens} tokens${windowTokens < MIN_CONTEXT_TOKENS ? "" : ": context length exceeded"}.`;

/** Worded so that Pi does not try again sooner than the provider asked. */
export const limitedFor = (waitMs: number, reported: string): string =>
  `Quota exceeded for ${describeWait(waitMs)}: ${reported}`;

export const tooSmall = (provider: string, windowTokens: number): string =>
  `${provider} runs this model with a context window of only ${figure(windowTokens)} tokens. ${HOW_TO_RAISE}`;

const outOfCredit = (provider: string) =>
  `Your account with ${provider} is out of credit. Add some, or choose another model.`;

const limiting = (provider: string) => `${provider} is limiting your requests. Wait a minute and try again.`;

/** The first that matches is told. Each of its patterns must match. */
const FAULTS: [RegExp | RegExp[], (provider: string) => string][] = [
  [
    /^\D{0,40}\b40[13]\b|invalid.{0,8}api.?key|api key not valid|authentication_error|no api key/i,
    (provider) => `${provider} did not accept the key. Paste a current one in Settings.`,
  ],
  [
    /(not|n't) support (tool|function)|(tool|function).{0,20}(not supported|unsupported)|support tool use|--jinja|--enable-auto-tool-choice/i,
    (provider) =>
      `${provider} says that this model cannot call tools, which the partner needs. Choose another, or turn them on in the server.`,
  ],
  [/^\D{0,40}\b402\b/, outOfCredit],
  [NO_CREDIT, outOfCredit],
  [
    [RATE_LIMITED, PER_DAY],
    (provider) =>
      `You have used today's allowance with ${provider}. Try again tomorrow, or choose another model.`,
  ],
  [[RATE_LIMITED, PER_MINUTE], limiting],
  [/billing/i, outOfCredit],
  [RATE_LIMITED, limiting],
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
  const truncated = /Truncated at (\d+) tokens/.exec(reported);
  if (truncated)
    return `Part of the request was dropped, so nothing in it counts as read. ${tooSmall(provider, Number(truncated[1]))}`;
  const [, wait, said = reported] = /^Quota exceeded for (\d+ \w+): (.*)/s.exec(reported) ?? [];
  const explain = FAULTS.find(([patterns]) => [patterns].flat().every((each) => each.test(said)))?.[1];
  const advice = wait ? `${provider} is limiting your requests. Try again in ${wait}.` : explain?.(provider);
  const own = said.replace(/\{.*?"message": ?"((?:[^"\\]|\\.)*)".*/s, "$1");
  return `${advice ?? `${provider} did not answer.`} (${clip(own, 160)})`;
}
