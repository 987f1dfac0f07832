import type { ComponentType } from "react";
import { AccessibilitySettings } from "./accessibility-settings.tsx";
import { DataSettings } from "../data/data-settings.tsx";
import { LimitSettings } from "./limit-settings.tsx";

interface SettingsSection {
  /** Shown as it stands, and the value of `workspace.settingsSection` that opens it. */
  name: string;
  Content: ComponentType;
}

export const SETTINGS_SECTIONS: SettingsSection[] = [
  { name: "Limits", Content: LimitSettings },
  { name: "Accessibility", Content: AccessibilitySettings },
  { name: "Data", Content: DataSettings },
];
