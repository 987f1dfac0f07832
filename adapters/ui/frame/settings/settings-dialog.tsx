import "./settings.css";
import { Tabs } from "@mantine/core";
import { Contained } from "../../controls/contained.tsx";
import { Dialog } from "../../controls/dialog.tsx";
import { useFeatures } from "../context.ts";
import { SETTINGS_SECTIONS } from "./sections.ts";

/** Mantine makes an id of a tab's value, and an id cannot hold a space. */
const tabOf = encodeURIComponent;

export function SettingsDialog({ section }: { section: string }) {
  const { layout } = useFeatures();
  return (
    <Dialog title="Settings" size={780} onClose={() => layout.settingsSection.set(undefined)}>
      <Tabs
        orientation="vertical"
        keepMounted={false}
        variant="pills"
        className="settings"
        value={tabOf(section)}
        onChange={(tab) => layout.settingsSection.set(tab ? decodeURIComponent(tab) : section)}
      >
        <Tabs.List>
          {Object.keys(SETTINGS_SECTIONS).map((name) => (
            <Tabs.Tab key={name} value={tabOf(name)} data-autofocus={name === section || undefined}>
              {name}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {Object.entries(SETTINGS_SECTIONS).map(([name, Content]) => (
          <Tabs.Panel key={name} value={tabOf(name)} tabIndex={0}>
            <Contained name="These settings">
              <Content />
            </Contained>
          </Tabs.Panel>
        ))}
      </Tabs>
    </Dialog>
  );
}
