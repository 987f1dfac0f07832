import type { ComponentType } from "react";

interface SettingsSection {
  /** Shown as it stands, and the value of `workspace.settingsSection` that opens it. */
  name: string;
  Content: ComponentType;
}

export const SETTINGS_SECTIONS: SettingsSection[] = [];
