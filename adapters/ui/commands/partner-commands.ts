import type { WindowFeatures } from "../../../application/window/features.ts";
import { commandFor } from "../../../domain/partner/workflow/command.ts";
import { ActivePhase } from "../../../domain/partner/workflow/workflow.ts";
import { PARTNER_TABS } from "../frame/partner-panel.tsx";
import type { Command } from "./command.ts";

const statusOf = ({ feed }: WindowFeatures) => feed.partner.get()?.status ?? "offline";

export const PARTNER_COMMANDS: Command[] = [
  {
    label: "Ask the partner",
    keys: "mod+J",
    run: ({ partner }) => partner.chat.askAboutSelection(),
  },
  {
    label: "Start the partner",
    isAvailable: (features) => statusOf(features) === "stopped",
    run: ({ partner }) => partner.startAtCaret(),
  },
  {
    label: "Stop the partner",
    isAvailable: (features) => !["stopped", "offline"].includes(statusOf(features)),
    run: ({ host }) => host.ask("partner.stop", null),
  },
  {
    label: "Review all…",
    isAvailable: (features) => statusOf(features) !== "offline",
    run({ layout, partner }) {
      layout.showPartner();
      partner.wantsReview.set(true);
    },
  },
  ...PARTNER_TABS.map(({ name }): Command => ({
    label: `Show the ${name} tab`,
    run: ({ layout }) => layout.showPartner(name),
  })),
  {
    label: "Show highlights and notes",
    run({ layout, evidence }) {
      evidence.evidence.view.set("highlights");
      layout.showPartner("Evidence");
    },
  },
  ...ActivePhase.options.map((phase): Command => ({
    label: `Plan the piece: ${commandFor(phase)}`,
    isAvailable: ({ partner }) => partner.planning.state.get().plan.workflow.phase === "idle",
    run({ layout, host }) {
      layout.showPartner("Plan");
      return host.ask("workflow.begin", { phase });
    },
  })),
];
