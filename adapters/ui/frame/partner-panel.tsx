import "../partner/partner.css";
import { Tabs } from "@mantine/core";
import { lazy, memo, Suspense } from "react";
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

export const PartnerPanel = memo(function PartnerPanel() {
  const { layout, inbox, partner } = useFeatures();
  const tab = useObserved(layout.partnerTab);
  const hasCards = useObserved(inbox.open).length > 0;
  const { asking, proposal } = useObserved(partner.planning.state).plan.workflow;
  return (
    <aside className="partner" aria-label="Writing partner">
      <PartnerStatus />
      <Tabs value={tab} onChange={(chosen) => layout.partnerTab.set(chosen ?? tab)} className="partner-tabs">
        <Tabs.List px={8}>
          <Tabs.Tab value="suggestions" data-awaits={hasCards}>
            Suggestions
          </Tabs.Tab>
          <Tabs.Tab value="evidence">Evidence</Tabs.Tab>
          <Tabs.Tab value="plan" data-awaits={Boolean(asking ?? proposal)}>
            Plan
          </Tabs.Tab>
          <Tabs.Tab value="chat">Chat</Tabs.Tab>
          <Tabs.Tab value="activity">Activity</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="suggestions" className="partner-tab">
          <SuggestionList />
        </Tabs.Panel>
        <Tabs.Panel value="evidence" className="partner-tab" keepMounted={false}>
          <EvidenceTab />
        </Tabs.Panel>
        <Tabs.Panel value="plan" className="partner-tab" keepMounted={false}>
          <Suspense>
            <PlanTab />
          </Suspense>
        </Tabs.Panel>
        <Tabs.Panel value="chat" className="partner-tab" keepMounted={false} tabIndex={0}>
          <ChatTab />
        </Tabs.Panel>
        <Tabs.Panel value="activity" className="partner-tab" keepMounted={false}>
          <ActivityList />
        </Tabs.Panel>
      </Tabs>
      <SubagentTree />
      <MessageBox />
      <ResizeHandle panel="partner" edge="left" />
    </aside>
  );
});
