import type { Core } from "../core.ts";
import { ActivityFeed } from "./activity-feed.ts";
import { Chat } from "./chat.ts";
import { HarnessFeed } from "./harness-feed.ts";
import { ModelActions } from "./model-actions.ts";
import { PartnerActions } from "./partner-actions.ts";
import { Planning } from "./planning.ts";

export const partnerFeature = (
  core: Core<
    | "host"
    | "alerts"
    | "preferences"
    | "feed"
    | "projectId"
    | "activeDocument"
    | "inbox"
    | "layout"
    | "drafts"
  >,
) => ({
  ...core,
  chat: new Chat(core),
  agent: new PartnerActions(core),
  planning: new Planning(core),
  activity: new ActivityFeed(core.host),
  harness: new HarnessFeed(core),
  models: new ModelActions(core.host),
});

export type PartnerFeature = ReturnType<typeof partnerFeature>;
