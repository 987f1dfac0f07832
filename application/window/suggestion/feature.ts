import type { Core } from "../core.ts";
import type { EvidenceFeature } from "../evidence/feature.ts";
import type { PartnerFeature } from "../partner/feature.ts";
import type { WindowPorts } from "../ports.ts";
import { Authorship } from "./authorship.ts";
import { SuggestionActions } from "./suggestion-actions.ts";
import { SuggestionNavigator } from "./suggestion-navigator.ts";

export function suggestionFeature(
  ports: WindowPorts,
  core: Core<"alerts" | "feed" | "activeDocument" | "inbox">,
  { evidence }: EvidenceFeature,
  { chat }: PartnerFeature,
) {
  const { alerts, feed, activeDocument, inbox } = core;
  const cards = new SuggestionActions(ports.bridge, activeDocument, inbox, alerts);
  const review = new SuggestionNavigator(inbox, activeDocument, cards);
  const authorship = new Authorship(ports.bridge, activeDocument, alerts, feed.projectId.get);
  return { ...core, evidence, chat, cards, review, authorship };
}

export type SuggestionFeature = ReturnType<typeof suggestionFeature>;
