import { z } from "zod";

export const MAX_ENTRY_CHARACTERS = 200;
export const MAX_ENTRIES = 10_000;
/** Rules are sent with every cycle, so the newest that fit in this go. */
export const HOUSE_RULE_CHARACTERS = 2_400;

/** Short lists that the writer keeps for a project. */
export const ListName = z.enum(["houseRules", "dictionary"]);
export type ListName = z.infer<typeof ListName>;

export const Entry = z.string().max(MAX_ENTRY_CHARACTERS);

export const tidy = (entries: string[]): string[] =>
  [...new Set(entries.map((entry) => entry.normalize("NFC").replace(/\s+/g, " ").trim()))]
    .filter(Boolean)
    .slice(-MAX_ENTRIES);

export function rulesInForce(rules: string[], maxCharacters: number): string[] {
  let room = Math.min(HOUSE_RULE_CHARACTERS, maxCharacters);
  return rules.slice(rules.findLastIndex((rule) => (room -= rule.length) < 0) + 1);
}
