import "../partner/partner.css";
import { Tabs } from "@mantine/core";
import { lazy, memo } from "react";
import { Contained } from "../controls/contained.tsx";
import { ResizeHandle } from "../controls/resize-handle.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { EvidenceTab } from "../evidence/evidence-tab.tsx";
import { ActivityList } from "../partner/activity-list.tsx";
import { ChatTab } from "../partner/conversation/chat-tab.tsx";
import { MessageBox } from "../partner/conversation/message-box.tsx";
import { SubagentTree } from "../partner/harness/subagent-tree.tsx";
import { PartnerStatus } from "../partner/partner-status.tsx";
import { SuggestionList } from "../suggestion/suggestion-list.tsx";
import { useFeatures } from "./context.ts";

const PlanTab = lazy(() => import("../partner/plan/plan-tab.tsx"));

/** Each name is also the value of `layout.partnerTab` that shows it. */
export const PARTNER_TABS = [
  { name: "Suggestions", Content: SuggestionList, keepMounted: true },
  { name: "Evidence", Content: EvidenceTab },
  { name: "Plan", Content: PlanTab },
  { name: "Chat", Content: ChatTab, tabIndex: 0 },
  { name: "Activity", Content: ActivityList },
];

export const PartnerPanel = memo(function PartnerPanel() {
  const { layout, inbox, partner } = useFeatures();
  const tab = useObserved(layout.partnerTab);
  const hasCards = useObserved(inbox.open).length > 0;
  const { asking, proposal } = useObserved(partner.planning.state).plan.workflow;
  const awaits: Record<string, boolean> = { Suggestions: hasCards, Plan: Boolean(asking ?? proposal) };
  return (
    <aside className="partner" aria-label="Writing partner">
      <Contained name="The partner">
        <PartnerStatus />
        <Tabs
          value={tab}
          onChange={(chosen) => layout.partnerTab.set(chosen ?? tab)}
          className="partner-tabs"
        >
          <Tabs.List px={8}>
            {PARTNER_TABS.map(({ name }) => (
              <Tabs.Tab key={name} value={name} data-awaits={awaits[name]}>
                {name}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {PARTNER_TABS.map(({ name, Content, ...panel }) => (
            <Tabs.Panel key={name} value={name} className="partner-tab" keepMounted={false} {...panel}>
              <Contained name={`The ${name} tab`}>
                <Content />
              </Contained>
            </Tabs.Panel>
          ))}
        </Tabs>
        <SubagentTree />
        <MessageBox />
      </Contained>
      <ResizeHandle panel="partner" edge="left" />
    </aside>
  );
});
