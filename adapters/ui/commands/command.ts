import type { WindowFeatures } from "../../../application/window/features.ts";

/** Something that the writer can ask for. One row serves the palette, the keyboard and the shortcut sheet. */
export interface Command {
  label: string;
  /** Such as "mod+shift+F", where `mod` is ⌘ on a Mac and Ctrl elsewhere. */
  keys?: string;
  /** Whether it runs again and again while its keys are held. */
  repeats?: boolean;
  isAvailable?: (features: WindowFeatures) => boolean;
  /** Whether the keys mean something else where they were pressed. */
  yields?: (event: KeyboardEvent) => boolean;
  run: (features: WindowFeatures) => unknown;
}

const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** Mantine takes `mod` for either key, which would rob a Mac of its Ctrl bindings for the caret. */
export const forThisSystem = (keys: string): string => keys.replace("mod", isMac ? "meta" : "ctrl");

const KEY_NAMES: Record<string, string> = isMac
  ? { mod: "⌘", alt: "⌥", shift: "⇧" }
  : { mod: "Ctrl", alt: "Alt", shift: "Shift" };

export const keyNames = (keys: string): string[] => keys.split("+").map((key) => KEY_NAMES[key] ?? key);
