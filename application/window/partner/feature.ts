import { z } from "zod";
import type { Core } from "../core.ts";
import type { WindowPorts } from "../ports.ts";
import { ActivityFeed } from "./activity-feed.ts";
import { Chat } from "./chat.ts";
import { HarnessFeed } from "./harness-feed.ts";
import { ModelActions } from "./model-actions.ts";
import { PartnerActions } from "./partner-actions.ts";
import { Planning } from "./planning.ts";

export function partnerFeature(
  ports: WindowPorts,
  core: Core<"alerts" | "preferences" | "feed" | "activeDocument" | "inbox" | "layout" | "drafts">,
) {
  const { alerts, feed, activeDocument, inbox, drafts } = core;
  const chat = new Chat(ports.bridge, feed, activeDocument, inbox, alerts);
  drafts.keep("message", z.string(), chat.text);
  return {
    ...core,
    chat,
    askAboutSelection: () => {
      core.layout.showPartner();
      chat.askAboutSelection();
    },
    agent: new PartnerActions(ports.bridge, activeDocument, alerts),
    planning: new Planning(ports.bridge, feed, activeDocument, alerts, drafts),
    activity: new ActivityFeed(ports.bridge),
    harness: new HarnessFeed(ports.bridge, feed),
    models: new ModelActions(ports.bridge),
  };
}

export type PartnerFeature = ReturnType<typeof partnerFeature>;
