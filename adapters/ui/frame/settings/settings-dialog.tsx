import "./settings.css";
import { Tabs } from "@mantine/core";
import { IconSettings } from "@tabler/icons-react";
import { Dialog } from "../../controls/dialog.tsx";
import { IconButton } from "../../controls/icon-button.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useFeatures } from "../context.ts";
import { SETTINGS_SECTIONS } from "./sections.ts";

/** Mantine makes an id of a tab's value, and an id cannot hold a space. */
const tabOf = encodeURIComponent;

export function SettingsButton() {
  const { layout } = useFeatures();
  return (
    <IconButton
      label="Settings"
      icon={IconSettings}
      onClick={() => layout.settingsSection.set(SETTINGS_SECTIONS[0]?.name)}
    />
  );
}

export function SettingsDialog() {
  const { layout } = useFeatures();
  const section = useObserved(layout.settingsSection);
  if (!section) return null;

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
          {SETTINGS_SECTIONS.map(({ name }) => (
            <Tabs.Tab key={name} value={tabOf(name)} data-autofocus={name === section || undefined}>
              {name}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {SETTINGS_SECTIONS.map(({ name, Content }) => (
          <Tabs.Panel key={name} value={tabOf(name)} tabIndex={0}>
            <Content />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Dialog>
  );
}
