import { z } from "zod";
import { DIALECTS } from "../../evidence/proofreading/dialect.ts";
import { DEFAULT_LIMITS, Limits } from "../../partner/limits.ts";
import { APPEARANCE_DEFAULTS, AppearancePreferences } from "./appearance.ts";
import { SCREEN_READER_DEFAULTS, ScreenReaderPreferences } from "./screen-reader.ts";

/** The writer's choices, which hold in every project. */
export const Preferences = z.object({
  ...AppearancePreferences.shape,
  ...Limits.shape,
  /** The English that spelling and grammar are checked against. */
  dialect: z.enum(["off", "system", ...DIALECTS]),
  smartPunctuation: z.boolean(),
  ...ScreenReaderPreferences.shape,
});
export type Preferences = z.infer<typeof Preferences>;

export const DEFAULT_PREFERENCES: Preferences = {
  ...APPEARANCE_DEFAULTS,
  ...DEFAULT_LIMITS,
  dialect: "system",
  smartPunctuation: true,
  ...SCREEN_READER_DEFAULTS,
};

/** Only what the writer has chosen is stored, so a better default reaches everyone else. */
export function withDefaults(chosen: Record<string, unknown>): Preferences {
  const valid = Object.entries(Preferences.shape).flatMap(([name, schema]) =>
    chosen[name] !== undefined && schema.safeParse(chosen[name]).success ? [[name, chosen[name]]] : [],
  );
  return { ...DEFAULT_PREFERENCES, ...Object.fromEntries(valid) };
}
