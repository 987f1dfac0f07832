import "./frame.css";
import {
  IconCommand,
  IconDownload,
  IconFocus2,
  IconHistory,
  IconLayoutSidebar,
  IconLayoutSidebarRight,
  IconSettings,
} from "@tabler/icons-react";
import { Contained } from "../controls/contained.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { SelectionTools } from "../evidence/highlights/selection-tools.tsx";
import { useReaderInput } from "../evidence/highlights/use-reader-input.ts";
import { SlipMenu } from "../evidence/proofreading/slip-menu.tsx";
import { ProvenanceBar, ProvenanceSwitch } from "../evidence/provenance/provenance-bar.tsx";
import { SourcePane } from "../library/reader/source-pane.tsx";
import { RecognitionProgress } from "../library/scan/recognition-progress.tsx";
import { UnreadReports } from "../library/transfer/conversion-reports.tsx";
import { TransferProgress } from "../library/transfer/transfer-progress.tsx";
import { FindBar } from "../manuscript/find/find-bar.tsx";
import { SaveStatus } from "../manuscript/save-status.tsx";
import { WordCount } from "../manuscript/word-count.tsx";
import { PartnerGauges } from "../partner/harness/partner-gauges.tsx";
import { AlertStack } from "./alert-stack.tsx";
import { useFeatures } from "./context.ts";
import { Dialogs } from "./dialogs.tsx";
import { DropTarget } from "./drop-target.tsx";
import { LibraryPanel } from "./library-panel.tsx";
import { Page } from "./page/page.tsx";
import { PartnerPanel } from "./partner-panel.tsx";
import { useAppearance } from "./use-appearance.ts";
import { usePanelLayout } from "./use-panel-layout.ts";
import { Welcome } from "./welcome.tsx";

/** The same element each time, so that the pane is not drawn again with the frame. */
const READER_TOOLS = <SelectionTools />;

export function Frame() {
  useReaderInput();
  const { feed, layout, activeDocument, manuscript } = useFeatures();
  const open = useObserved(activeDocument.current);
  const title = useObserved(feed.documents).find(({ id }) => id === open?.document.id)?.title;
  const { isFocusMode, showsLibrary, showsPartner } = useAppearance();
  const { folded, frameProps } = usePanelLayout({ library: showsLibrary, partner: showsPartner });

  return (
    <div className="frame" data-focus-mode={isFocusMode} {...frameProps}>
      {showsLibrary && <LibraryPanel />}
      <main className="frame-middle">
        <header className="frame-bar">
          <IconButton
            label={showsLibrary && folded !== "library" ? "Hide the library" : "Show the library"}
            icon={IconLayoutSidebar}
            onClick={() => layout.togglePanel("showsLibrary")}
          />
          <h1 className="frame-title" dir="auto">
            {title ?? "Scribe"}
          </h1>
          <ProvenanceSwitch />
          <IconButton label="Commands" icon={IconCommand} onClick={() => layout.dialog.set("palette")} />
          <IconButton
            label="Focus mode"
            icon={IconFocus2}
            isPressed={isFocusMode}
            onClick={() => layout.isFocusMode.set(!isFocusMode)}
          />
          <IconButton label="Export" icon={IconDownload} onClick={() => layout.dialog.set("export")} />
          <IconButton label="History" icon={IconHistory} onClick={() => void manuscript.history.open()} />
          <IconButton
            label="Settings"
            icon={IconSettings}
            onClick={() => layout.settingsSection.set("Appearance")}
          />
          <IconButton
            label={showsPartner && folded !== "partner" ? "Hide the partner" : "Show the partner"}
            icon={IconLayoutSidebarRight}
            onClick={() => layout.togglePanel("showsPartner")}
          />
        </header>
        <Contained name="Find and replace">
          <FindBar />
        </Contained>
        <Contained name="The provenance view">
          <ProvenanceBar />
        </Contained>
        {open && (
          <Contained key={open.key} name="The page">
            <Page open={open} />
          </Contained>
        )}
        {open && <Welcome open={open} />}
        <Dialogs />
        <AlertStack />
      </main>
      <SourcePane tools={READER_TOOLS} />
      {showsPartner && <PartnerPanel />}
      <StatusStrip />
      <DropTarget />
      <SlipMenu />
    </div>
  );
}

function StatusStrip() {
  const { activeDocument } = useFeatures();
  const open = useObserved(activeDocument.current);
  return (
    <footer className="status-strip">
      {open && <SaveStatus open={open} />}
      <Contained name="The rest of this line">
        <TransferProgress />
        <RecognitionProgress />
        <UnreadReports />
        <PartnerGauges />
        {open && <WordCount open={open} />}
      </Contained>
    </footer>
  );
}
