import { z } from "zod";

export const Spend = z.object({ tokens: z.number().nonnegative(), usd: z.number().nonnegative() });
export type Spend = z.infer<typeof Spend>;

export const NO_SPEND: Spend = { tokens: 0, usd: 0 };

export const sum = (a: Spend, b: Spend): Spend => ({ tokens: a.tokens + b.tokens, usd: a.usd + b.usd });

/** Review all has a budget of its own, so what it spends is kept apart from the daily budget. */
export const Purse = z.enum(["daily", "review"]);
export type Purse = z.infer<typeof Purse>;

export const DaySpending = z.record(Purse, Spend);
export type DaySpending = z.infer<typeof DaySpending>;

export const NOTHING_SPENT: DaySpending = { daily: NO_SPEND, review: NO_SPEND };

/** Dollars for a million tokens. Both are zero where the price is unknown. */
export interface Price {
  input: number;
  output: number;
}

export const spendOf = (input: number, output: number, price: Price): Spend => ({
  tokens: input + output,
  usd: (input * price.input + output * price.output) / 1e6,
});

/** The most that one reply may take, its thinking included. A page's report needs up to about 4,000. */
export const MAX_REPLY_TOKENS = 16_384;

export const replyCap = (canThink: boolean): number => (canThink ? MAX_REPLY_TOKENS : MAX_REPLY_TOKENS / 2);

/** Roughly what providers charge for a token that they read from their cache. */
const CACHED_TOKEN_WEIGHT = 0.1;

export const tokensCharged = (
  usage: Record<"input" | "output" | "cacheRead" | "cacheWrite", number>,
): number => Math.ceil(usage.input + usage.output + usage.cacheWrite + usage.cacheRead * CACHED_TOKEN_WEIGHT);

export const describeTokens = (tokens: number): string =>
  `${tokens.toLocaleString("en", { notation: "compact", compactDisplay: "long" })} tokens`;

export const describeUsd = (usd: number): string => `$${(Math.ceil(usd * 100 - 1e-6) / 100).toFixed(2)}`;

export const describeSpend = ({ tokens, usd }: Spend): string =>
  usd > 0 ? `${describeTokens(tokens)} (${describeUsd(usd)})` : describeTokens(tokens);

/** The part of the limit that has been reached, in words. What costs nothing never reaches a sum of money. */
export function limitReached(spent: Spend, limit: Spend): string | undefined {
  if (spent.tokens >= limit.tokens) return describeTokens(limit.tokens);
  return spent.usd > 0 && spent.usd >= limit.usd ? describeUsd(limit.usd) : undefined;
}

/** The writer's own calendar day, as YYYY-MM-DD. */
export const dayOf = (ms: number): string =>
  new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
