import { z } from "zod";

/** The preferences that bound the partner. */
export const Limits = z.object({
  typingPauseSeconds: z.number().min(1).max(600),
  turnsPerCycle: z.int().min(3).max(200),
  dailyTokens: z.int().min(1_000).max(1_000_000_000),
  dailyUsd: z.number().min(0.01).max(10_000),
  openSuggestions: z.int().min(1).max(500),
});
export type Limits = z.infer<typeof Limits>;

export const DEFAULT_LIMITS: Limits = {
  typingPauseSeconds: 3,
  turnsPerCycle: 30,
  dailyTokens: 10_000_000,
  dailyUsd: 3,
  openSuggestions: 30,
};
