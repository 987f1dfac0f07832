import { z } from "zod";

export const ScreenReaderPreferences = z.object({
  screenReaderMode: z.enum(["automatic", "on", "off"]),
  /** Kept current by a shell that can tell. */
  screenReaderDetected: z.boolean(),
});
type ScreenReaderPreferences = z.infer<typeof ScreenReaderPreferences>;

export const SCREEN_READER_DEFAULTS: ScreenReaderPreferences = {
  screenReaderMode: "automatic",
  screenReaderDetected: false,
};

/** A screen reader can read only what is drawn. */
export const drawsEverything = ({
  screenReaderMode,
  screenReaderDetected,
}: ScreenReaderPreferences): boolean =>
  screenReaderMode === "on" || (screenReaderMode === "automatic" && screenReaderDetected);
