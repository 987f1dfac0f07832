import { z } from "zod";

export const TEXT_SIZE_PX = { min: 13, max: 28 };
export const PANEL_WIDTH_PX = { min: 180, max: 760 };

export const Panel = z.enum(["library", "reader", "partner"]);
export type Panel = z.infer<typeof Panel>;

export const AppearancePreferences = z.object({
  theme: z.enum(["auto", "light", "dark"]),
  textSizePx: z.int().min(TEXT_SIZE_PX.min).max(TEXT_SIZE_PX.max),
  showsLibrary: z.boolean(),
  showsPartner: z.boolean(),
  /** Only of the panels that the writer has resized. The others follow the window. */
  panelWidthsPx: z.partialRecord(Panel, z.int().min(PANEL_WIDTH_PX.min).max(PANEL_WIDTH_PX.max)),
});
export type AppearancePreferences = z.infer<typeof AppearancePreferences>;

export const APPEARANCE_DEFAULTS: AppearancePreferences = {
  theme: "auto",
  textSizePx: 18,
  showsLibrary: true,
  showsPartner: true,
  panelWidthsPx: {},
};
