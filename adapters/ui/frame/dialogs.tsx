import "../commands/commands.css";
import { lazy, useEffect, type ReactNode } from "react";
import type { Observable } from "../../../application/async/signal.ts";
import type { Dialog } from "../../../application/window/layout.ts";
import { Palette } from "../commands/palette.tsx";
import { ShortcutSheet } from "../commands/shortcut-sheet.tsx";
import { useShortcuts } from "../commands/use-shortcuts.ts";
import { Contained } from "../controls/contained.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { NameDialog } from "../library/name-dialog.tsx";
import { ReportsDialog } from "../library/transfer/conversion-reports.tsx";
import { ExportDialog } from "../library/transfer/export-dialog.tsx";
import { ImportDialog } from "../library/transfer/import-dialog.tsx";
import { TrashDialog } from "../library/trash-dialog.tsx";
import { useFeatures } from "./context.ts";
import { SettingsDialog } from "./settings/settings-dialog.tsx";

const HistoryDialog = lazy(() => import("../manuscript/history/history-dialog.tsx"));

export function Dialogs() {
  const { host, layout, library, manuscript, feed, activeDocument } = useFeatures();
  const dialog = useObserved(layout.dialog);
  const section = useObserved(layout.settingsSection);
  const history = useObserved(manuscript.history.state);
  const document = useObserved(activeDocument.current)?.document;
  const projectId = feed.projectId.get();
  useShortcuts();
  useFocusReturn(layout.dialog);
  useFocusReturn(layout.settingsSection);
  useFocusReturn(manuscript.history.state);

  const dialogs: Record<Dialog, ReactNode> = {
    palette: <Palette />,
    shortcuts: <ShortcutSheet />,
    import: <ImportDialog />,
    export: <ExportDialog />,
    trash: <TrashDialog />,
    reports: <ReportsDialog />,
    "new-project": (
      <NameDialog title="New project" verb="Create" submit={(name) => library.projects.create(name)} />
    ),
    "rename-project": (
      <NameDialog
        title="Rename the project"
        verb="Rename"
        initial={feed.project.get()?.name}
        submit={(name) => host.attempt("project.rename", { projectId, name })}
      />
    ),
    "rename-document": document && (
      <NameDialog
        title="Rename the document"
        verb="Rename"
        initial={document.title}
        submit={(name) => host.attempt("document.rename", { documentId: document.id, name })}
      />
    ),
  };
  return (
    <>
      {history && (
        <Contained name="History">
          <HistoryDialog state={history} />
        </Contained>
      )}
      {section && <SettingsDialog section={section} />}
      {dialog && (
        <Contained key={dialog} name="That dialog">
          {dialogs[dialog]}
        </Contained>
      )}
    </>
  );
}

/** When a dialog closes, gives the focus back to what had it, or else to the page with its caret. */
function useFocusReturn<Shown>(dialog: Observable<Shown | undefined>): void {
  const { activeDocument } = useFeatures();
  useEffect(() => {
    let before: Element | null = null;
    return dialog.subscribe((shown) => {
      if (shown) before ??= document.activeElement;
      if (shown) return;
      if (
        before instanceof HTMLElement &&
        before.matches("button:not([role=menuitem]), input") &&
        before.isConnected
      )
        before.focus();
      else activeDocument.draft?.focus();
      before = null;
    });
  }, [dialog, activeDocument]);
}
