import { z } from "zod";
import { DIALECTS } from "../evidence/proofreading/dialect.ts";
import { DEFAULT_LIMITS, Limits } from "../partner/limits.ts";

export const TEXT_SIZE_PX = { min: 13, max: 28 };
export const PANEL_WIDTH_PX = { min: 180, max: 1200 };

export const Panel = z.enum(["library", "reader", "partner"]);
export type Panel = z.infer<typeof Panel>;

/** The writer's choices, which hold in every project. */
export const Preferences = z.object({
  theme: z.enum(["auto", "light", "dark"]),
  textSizePx: z.int().min(TEXT_SIZE_PX.min).max(TEXT_SIZE_PX.max),
  showsLibrary: z.boolean(),
  showsPartner: z.boolean(),
  /** Only of the panels that the writer has resized. The others follow the window. */
  panelWidthsPx: z.partialRecord(Panel, z.int().min(PANEL_WIDTH_PX.min).max(PANEL_WIDTH_PX.max)),
  ...Limits.shape,
  /** The English that spelling and grammar are checked against. */
  dialect: z.enum(["off", "system", ...DIALECTS]),
  smartPunctuation: z.boolean(),
  screenReaderMode: z.enum(["automatic", "on", "off"]),
  /** Kept current by a shell that can tell. */
  screenReaderDetected: z.boolean(),
});
export type Preferences = z.infer<typeof Preferences>;

export const DEFAULT_PREFERENCES: Preferences = {
  theme: "auto",
  textSizePx: 18,
  showsLibrary: true,
  showsPartner: true,
  panelWidthsPx: {},
  ...DEFAULT_LIMITS,
  dialect: "system",
  smartPunctuation: true,
  screenReaderMode: "automatic",
  screenReaderDetected: false,
};

/** Only what the writer has chosen is stored, so a better default reaches everyone else. */
export function withDefaults(chosen: Record<string, unknown>): Preferences {
  const valid = Object.entries(Preferences.shape).flatMap(([name, schema]) =>
    chosen[name] !== undefined && schema.safeParse(chosen[name]).success ? [[name, chosen[name]]] : [],
  );
  return { ...DEFAULT_PREFERENCES, ...Object.fromEntries(valid) };
}

/** A screen reader can read only what is drawn. */
export const drawsEverything = ({ screenReaderMode, screenReaderDetected }: Preferences): boolean =>
  screenReaderMode === "on" || (screenReaderMode === "automatic" && screenReaderDetected);
