import { counted } from "../counted.ts";

const [SECOND_MS, MINUTE_MS, HOUR_MS] = [1_000, 60_000, 3_600_000];
const UNIT_MS: Record<string, number> = { ms: 1, mil: 1, s: SECOND_MS, m: MINUTE_MS, h: HOUR_MS };

export const RATE_LIMITED = /^\D{0,40}\b429\b|rate.?limit|too many requests|RESOURCE_EXHAUSTED/i;
/** These also come with the status 429, and no wait mends them. Gemini gives a model that is not free a limit of 0. */
export const NO_CREDIT = /insufficient_quota|credit balance|\blimit: 0\b/i;
export const PER_DAY = /per.?day|daily/i;
export const PER_MINUTE = /per.?min|\b[RT]PM\b/i;

/** As in "try again in 1m2.5s", "retry after 20 seconds" and `"retryDelay": "23s"`. */
function waitInWords(reported: string): number | undefined {
  const words = /(?:(?:again|retry) (?:in|after)|retryDelay)\W{1,6}((?:\d[\d.]* ?[a-z]+ ?){1,3})/i.exec(
    reported,
  );
  const parts = [...(words?.[1] ?? "").toLowerCase().matchAll(/([\d.]+) ?(ms|mil|[smh])/g)];
  return parts.reduce((sum, [, count, unit]) => sum + Number(count) * UNIT_MS[unit!]!, 0) || undefined;
}

function waitInHeaders(headers: Record<string, string>, now: number): number | undefined {
  const after = headers["retry-after"] ?? "";
  const ms = Number(headers["retry-after-ms"]) || Number(after) * SECOND_MS || Date.parse(after) - now;
  return ms > 0 ? ms : undefined;
}

/** How long a provider that is limiting requests asks to be left alone, if it says. */
export function waitAskedFor(
  reported: string,
  headers: Record<string, string>,
  now: number,
): number | undefined {
  if (!RATE_LIMITED.test(reported) || NO_CREDIT.test(reported)) return undefined;
  // Gemini names a wait of some seconds even when it is the day's allowance that is spent.
  if (/quotaId\W+\w*PerDay/.test(reported)) return undefined;
  return (
    waitInHeaders(headers, now) ??
    waitInWords(reported) ??
    (PER_MINUTE.test(reported) ? MINUTE_MS : undefined)
  );
}

export function describeWait(ms: number): string {
  if (ms < 2 * MINUTE_MS) return `${Math.ceil(ms / SECOND_MS)} s`;
  return ms < 2 * HOUR_MS
    ? counted(Math.round(ms / MINUTE_MS), "minute")
    : counted(Math.round(ms / HOUR_MS), "hour");
}
