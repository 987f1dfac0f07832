export interface PromptUsage {
  input: number;
  cacheRead: number;
  cacheWrite: number;
}

export const NO_USAGE: PromptUsage = { input: 0, cacheRead: 0, cacheWrite: 0 };

export const addUsage = (a: PromptUsage, b: PromptUsage): PromptUsage => ({
  input: a.input + b.input,
  cacheRead: a.cacheRead + b.cacheRead,
  cacheWrite: a.cacheWrite + b.cacheWrite,
});

/** A token written to the cache is a miss. Undefined until a provider has shown that it has a cache. */
export function cacheHitRate({ input, cacheRead, cacheWrite }: PromptUsage): number | undefined {
  return cacheRead + cacheWrite > 0 ? cacheRead / (input + cacheRead + cacheWrite) : undefined;
}

export function cacheLevel(hitRate: number): "warm" | "cool" | "cold" {
  if (hitRate >= 0.5) return "warm";
  return hitRate >= 0.2 ? "cool" : "cold";
}

export function contextLevel(share: number): "roomy" | "filling" | "full" {
  if (share >= 0.85) return "full";
  return share >= 0.6 ? "filling" : "roomy";
}
