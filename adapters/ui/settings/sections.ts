import type { ComponentType } from "react";
import { DataSettings } from "../data/data-settings.tsx";
import { ModelSettings } from "../models/model-settings.tsx";
import { AccessibilitySettings } from "./accessibility-settings.tsx";
import { AiUseSettings } from "./ai-use-settings.tsx";
import { AppearanceSettings } from "./appearance-settings.tsx";
import { HouseRuleSettings } from "./house-rule-settings.tsx";
import { LimitSettings } from "./limit-settings.tsx";
import { SpellingSettings } from "./spelling-settings.tsx";

interface SettingsSection {
  /** Shown as it stands, and the value of `workspace.settingsSection` that opens it. */
  name: string;
  Content: ComponentType;
}

export const SETTINGS_SECTIONS: SettingsSection[] = [
  { name: "Appearance", Content: AppearanceSettings },
  { name: "Models", Content: ModelSettings },
  { name: "Limits", Content: LimitSettings },
  { name: "House rules", Content: HouseRuleSettings },
  { name: "AI use", Content: AiUseSettings },
  { name: "Spelling", Content: SpellingSettings },
  { name: "Accessibility", Content: AccessibilitySettings },
  { name: "Data", Content: DataSettings },
];
