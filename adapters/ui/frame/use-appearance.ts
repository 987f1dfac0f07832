import { useMantineColorScheme } from "@mantine/core";
import { useEffectEvent, useLayoutEffect } from "react";
import { DEFAULT_PREFERENCES } from "../../../domain/data/preferences.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useFeatures } from "./context.ts";

/** Applies the writer's theme and text size, and says which panels show. */
export function useAppearance() {
  const { preferences, layout } = useFeatures();
  const current = useObserved(preferences.current);
  const isFocusMode = useObserved(layout.isFocusMode);
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const applyTheme = useEffectEvent(setColorScheme);
  // Until the preferences have loaded, Mantine's memory of the last theme keeps the window from flashing.
  const theme = current === DEFAULT_PREFERENCES ? colorScheme : current.theme;

  useLayoutEffect(() => {
    if (theme !== colorScheme) applyTheme(theme);
  }, [theme, colorScheme]);
  useLayoutEffect(
    () => document.documentElement.style.setProperty("--text-size", `${current.textSizePx}px`),
    [current.textSizePx],
  );

  return {
    isFocusMode,
    showsLibrary: current.showsLibrary && !isFocusMode,
    showsPartner: current.showsPartner && !isFocusMode,
  };
}
