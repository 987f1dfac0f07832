import type { Core } from "../core.ts";
import type { EvidenceFeature } from "../evidence/feature.ts";
import type { PartnerFeature } from "../partner/feature.ts";
import { SuggestionActions } from "./suggestion-actions.ts";
import { SuggestionNavigator } from "./suggestion-navigator.ts";

export const suggestionFeature = (
  core: Core<"host" | "alerts" | "feed" | "projectId" | "activeDocument" | "inbox">,
  { evidence }: EvidenceFeature,
  { chat }: PartnerFeature,
) => {
  const cards = new SuggestionActions(core);
  const review = new SuggestionNavigator(core, cards);
  return { ...core, evidence, chat, cards, review };
};

export type SuggestionFeature = ReturnType<typeof suggestionFeature>;
