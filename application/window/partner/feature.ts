import { Observable } from "../../async/signal.ts";
import type { Core } from "../core.ts";
import { ActivityFeed } from "./activity-feed.ts";
import { Chat } from "./chat.ts";
import { HarnessFeed } from "./harness-feed.ts";
import { ModelActions } from "./model-actions.ts";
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
  /** Set by whatever asks for Review all, and cleared by the button once it is showing the cost. */
  wantsReview: new Observable(false),
  startAtCaret: async () => {
    const { id: documentId, draft } = core.activeDocument;
    if (documentId)
      await core.host.ask("partner.start", { type: "caret", documentId, blockId: draft?.caretBlockId() });
  },
  planning: new Planning(core),
  activity: new ActivityFeed(core.host),
  harness: new HarnessFeed(core),
  models: new ModelActions(core.host),
});

export type PartnerFeature = ReturnType<typeof partnerFeature>;
