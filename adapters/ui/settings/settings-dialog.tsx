import "./settings.css";
import { Tabs } from "@mantine/core";
import { IconSettings } from "@tabler/icons-react";
import { Dialog } from "../controls/dialog.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { useFeatures, useObserved } from "../services.ts";
import { SETTINGS_SECTIONS } from "./sections.ts";

/** Mantine makes an id of a tab's value, and an id cannot hold a space. */
const tabOf = encodeURIComponent;

export function SettingsButton() {
  const { settingsSection } = useFeatures();
  return (
    <IconButton
      label="Settings"
      icon={IconSettings}
      onClick={() => settingsSection.set(SETTINGS_SECTIONS[0]?.name)}
    />
  );
}

export function SettingsDialog() {
  const { settingsSection } = useFeatures();
  const section = useObserved(settingsSection);
  if (!section) return null;

  return (
    <Dialog title="Settings" size={780} onClose={() => settingsSection.set(undefined)}>
      <Tabs
        orientation="vertical"
        keepMounted={false}
        variant="pills"
        className="settings"
        value={tabOf(section)}
        onChange={(tab) => settingsSection.set(tab ? decodeURIComponent(tab) : section)}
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
