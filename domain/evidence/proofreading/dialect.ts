export const DIALECTS = ["american", "british", "canadian", "australian", "indian"] as const;
export type Dialect = (typeof DIALECTS)[number];

const BY_REGION: Record<string, Dialect> = {
  GB: "british",
  IE: "british",
  NZ: "british",
  ZA: "british",
  CA: "canadian",
  AU: "australian",
  IN: "indian",
};

export const dialectOf = (locale: string): Dialect =>
  BY_REGION[/-([A-Z]{2})\b/.exec(locale)?.[1] ?? ""] ?? "american";
