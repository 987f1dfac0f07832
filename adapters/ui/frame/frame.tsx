import "./frame.css";
import { useLocalStorage } from "@mantine/hooks";
import { IconDownload, IconLayoutSidebar, IconLayoutSidebarRight } from "@tabler/icons-react";
import { IconButton } from "../controls/icon-button.tsx";
import { Page } from "../editor/page.tsx";
import { Library } from "../library/library.tsx";
import { PartnerPanel } from "../partner/partner-panel.tsx";
import { useObserved, useWorkspace } from "../services.ts";
import { AlertStack } from "./alert-stack.tsx";
import { StatusStrip } from "./status-strip.tsx";
import { SettingsButton, SettingsDialog } from "../settings/settings-dialog.tsx";
import { SourcePane } from "../reader/source-pane.tsx";
import { HistoryButton } from "../history/history-button.tsx";
import { SlipMenu } from "../proofreading/slip-menu.tsx";

const useShown = (side: string) =>
  useLocalStorage({ key: `shows-${side}`, defaultValue: true, getInitialValueInEffect: false });

export function Frame() {
  const { desk, files } = useWorkspace();
  const open = useObserved(desk.current);
  const [showsLibrary, setShowsLibrary] = useShown("library");
  const [showsPartner, setShowsPartner] = useShown("partner");

  return (
    <div className="frame">
      {showsLibrary && <Library />}
      <main className="frame-middle">
        <header className="frame-bar">
          <IconButton
            label={showsLibrary ? "Hide the library" : "Show the library"}
            icon={IconLayoutSidebar}
            onClick={() => setShowsLibrary(!showsLibrary)}
          />
          <h1 className="frame-title">{open?.document.title}</h1>
          <IconButton
            label="Export as Markdown"
            icon={IconDownload}
            onClick={() => void files.exportOpenDocument()}
          />
          <HistoryButton />
          <SettingsButton />
          <IconButton
            label={showsPartner ? "Hide the partner" : "Show the partner"}
            icon={IconLayoutSidebarRight}
            onClick={() => setShowsPartner(!showsPartner)}
          />
        </header>
        {open && <Page key={`${open.document.id}@${open.document.revision}`} open={open} />}
        <AlertStack />
      </main>
      <SourcePane />
      {showsPartner && <PartnerPanel />}
      <StatusStrip />
      <SettingsDialog />
      <SlipMenu />
    </div>
  );
}
