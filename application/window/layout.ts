import type { SidePanel } from "../../domain/data/panel-layout.ts";
import { TEXT_SIZE_PX } from "../../domain/data/preferences.ts";
import { Observable } from "../async/signal.ts";
import type { PreferenceActions } from "./data/preference-actions.ts";

export type Dialog =
  | "palette"
  | "shortcuts"
  | "trash"
  | "reports"
  | "import"
  | "export"
  | "new-project"
  | "rename-project"
  | "rename-document";

/** What the window shows around the page. */
export class Layout {
  readonly dialog = new Observable<Dialog | undefined>(undefined);
  /** The section of the Settings dialog that is showing, if it is open. */
  readonly settingsSection = new Observable<string | undefined>(undefined);
  readonly partnerTab = new Observable("Suggestions");
  /** Only the page is shown, with all but the paragraph at the caret dimmed. */
  readonly isFocusMode = new Observable(false);
  /** The side panel that was used last, and so stays when a source needs the room of one. */
  readonly activePanel = new Observable<SidePanel>("partner");
  /** The other, while it has given way. */
  readonly foldedPanel = new Observable<SidePanel | undefined>(undefined);

  constructor(private readonly preferences: PreferenceActions) {}

  /** These show or act on whichever project is open, so they must not outlast it. */
  closeProjectDialogs(): void {
    if (["trash", "export", "reports"].includes(this.dialog.get() ?? "")) this.dialog.set(undefined);
  }

  /** Asking for a panel in focus mode leaves focus mode. */
  togglePanel(shows: "showsLibrary" | "showsPartner"): void {
    const panel = shows === "showsLibrary" ? "library" : "partner";
    const wasFolded = this.foldedPanel.get() === panel;
    this.activePanel.set(panel);
    if (wasFolded) return;
    void this.preferences.update({
      [shows]: this.isFocusMode.get() || !this.preferences.current.get()[shows],
    });
    this.isFocusMode.set(false);
  }

  showPartner(tab = this.partnerTab.get()): void {
    this.partnerTab.set(tab);
    this.activePanel.set("partner");
    if (this.isFocusMode.get() || !this.preferences.current.get().showsPartner)
      this.togglePanel("showsPartner");
  }

  growText(byPx: number): void {
    const wanted = this.preferences.current.get().textSizePx + byPx;
    void this.preferences.update({
      textSizePx: Math.min(TEXT_SIZE_PX.max, Math.max(TEXT_SIZE_PX.min, wanted)),
    });
  }
}
