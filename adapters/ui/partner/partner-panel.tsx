import "./partner.css";
import { Tabs } from "@mantine/core";
import { ActivityList } from "../activity/activity-list.tsx";
import { SuggestionList } from "../suggestions/suggestion-list.tsx";
import { PartnerStatus } from "./partner-status.tsx";

export function PartnerPanel() {
  return (
    <aside className="partner" aria-label="Writing partner">
      <PartnerStatus />
      <Tabs defaultValue="suggestions" className="partner-tabs">
        <Tabs.List px={8}>
          <Tabs.Tab value="suggestions">Suggestions</Tabs.Tab>
          <Tabs.Tab value="activity">Activity</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="suggestions" className="partner-tab">
          <SuggestionList />
        </Tabs.Panel>
        <Tabs.Panel value="activity" className="partner-tab" keepMounted={false}>
          <ActivityList />
        </Tabs.Panel>
      </Tabs>
    </aside>
  );
}
