import type { ComponentType } from "react";
import { AccessibilitySettings } from "../../data/accessibility-settings.tsx";
import { AppearanceSettings } from "../../data/appearance-settings.tsx";
import { DataSettings } from "../../data/data-settings.tsx";
import { SpellingSettings } from "../../evidence/proofreading/spelling-settings.tsx";
import { HouseRuleSettings } from "../../partner/house-rule-settings.tsx";
import { LimitSettings } from "../../partner/limit-settings.tsx";
import { ModelSettings } from "../../partner/models/model-settings.tsx";
import { AiUseSettings } from "../../suggestion/ai-use-settings.tsx";

interface SettingsSection {
  /** Shown as it stands, and the value of `layout.settingsSection` that opens it. */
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
