import type { WindowFeatures } from "../../../application/window/features.ts";
import { commandFor } from "../../../domain/partner/workflow/command.ts";
import { ActivePhase } from "../../../domain/partner/workflow/workflow.ts";
import type { Command } from "./command.ts";

const statusOf = ({ feed }: WindowFeatures) => feed.partner.get()?.status ?? "offline";

export const PARTNER_COMMANDS: Command[] = [
  {
    label: "Ask the partner",
    keys: "mod+J",
    run({ chat, layout }) {
      layout.showPartner();
      chat.askAboutSelection();
    },
  },
  {
    label: "Start the partner",
    isAvailable: (features) => statusOf(features) === "stopped",
    run: ({ partner }) => partner.start(),
  },
  {
    label: "Stop the partner",
    isAvailable: (features) => !["stopped", "offline"].includes(statusOf(features)),
    run: ({ partner }) => partner.stop(),
  },
  {
    label: "Review all…",
    isAvailable: (features) => statusOf(features) !== "offline",
    run({ layout, partner }) {
      layout.showPartner();
      partner.wantsReview.set(true);
    },
  },
  ...["Suggestions", "Evidence", "Plan", "Chat", "Activity"].map((tab): Command => ({
    label: `Show the ${tab} tab`,
    run({ layout, partnerTab }) {
      layout.showPartner();
      partnerTab.set(tab.toLowerCase());
    },
  })),
  ...ActivePhase.options.map((phase): Command => ({
    label: `Plan the piece: ${commandFor(phase)}`,
    isAvailable: ({ planning }) => planning.state.get().plan.workflow.phase === "idle",
    run({ layout, partnerTab, planning }) {
      layout.showPartner();
      partnerTab.set("plan");
      return planning.begin(phase);
    },
  })),
];
