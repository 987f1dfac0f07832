import "./partner.css";
import { Tabs } from "@mantine/core";
import { SuggestionList } from "../suggestions/suggestion-list.tsx";
import { PartnerStatus } from "./partner-status.tsx";

export function PartnerPanel() {
  return (
    <aside className="partner" aria-label="Writing partner">
      <PartnerStatus />
      <Tabs defaultValue="suggestions" className="partner-tabs">
        <Tabs.List px={8}>
          <Tabs.Tab value="suggestions">Suggestions</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="suggestions" className="partner-tab">
          <SuggestionList />
        </Tabs.Panel>
      </Tabs>
    </aside>
  );
}
