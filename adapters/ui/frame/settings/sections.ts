import { AccessibilitySettings } from "../../data/accessibility-settings.tsx";
import { AppearanceSettings } from "../../data/appearance-settings.tsx";
import { DataSettings } from "../../data/data-settings.tsx";
import { CheckerSettings } from "../../evidence/checker-settings.tsx";
import { SpellingSettings } from "../../evidence/proofreading/spelling-settings.tsx";
import { HouseRuleSettings } from "../../partner/house-rule-settings.tsx";
import { LimitSettings } from "../../partner/limit-settings.tsx";
import { ModelSettings } from "../../partner/models/model-settings.tsx";
import { AiUseSettings } from "../../suggestion/ai-use-settings.tsx";

/** By the name that each is shown under, which is also the value of `layout.settingsSection` that opens it. */
export const SETTINGS_SECTIONS = {
  Appearance: AppearanceSettings,
  Models: ModelSettings,
  Checker: CheckerSettings,
  Limits: LimitSettings,
  "House rules": HouseRuleSettings,
  "AI use": AiUseSettings,
  Spelling: SpellingSettings,
  Accessibility: AccessibilitySettings,
  Data: DataSettings,
};
