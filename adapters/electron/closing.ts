import type { BrowserWindow, Dialog } from "electron";
import type { Windows } from "../../application/host/windows.ts";

/** Holds the window open until its text is committed. Quitting closes the window, so it waits too. */
export function flushBeforeClose(window: BrowserWindow, dialog: Dialog, windows: Windows): void {
  const { session } = window.webContents;
  let phase: "open" | "flushing" | "closing" = "open";

  async function mayClose(): Promise<boolean> {
    const flushed = await windows.flush();
    if (flushed.ok) return true;
    const { response } = await dialog.showMessageBox(window, {
      type: "warning",
      message: "Your latest changes are not saved.",
      detail: `${flushed.message} To be safe, keep the window open and choose Save a copy at its foot. If you close it, Scribe will try to bring the changes back when it next starts.`,
      buttons: ["Keep Open", "Close Anyway"],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 1;
  }

  window.on("close", (event) => {
    if (phase === "closing") return;
    // Electron does not await handlers, so the close is refused now and repeated afterwards.
    event.preventDefault();
    if (phase === "flushing") return;
    phase = "flushing";
    void mayClose().then((isAllowed) => {
      phase = isAllowed ? "closing" : "open";
      if (isAllowed && !window.isDestroyed()) window.close();
    });
  });
  // The writer has been asked already. A page that hangs cannot even object, and is ended.
  window.webContents.on("will-prevent-unload", (event) => phase === "closing" && event.preventDefault());
  window.on("unresponsive", () => phase === "closing" && window.destroy());
  // The journal reaches the disk lazily otherwise.
  window.on("closed", () => session.flushStorageData());
  // Windows shuts down without closing or quitting.
  window.on("query-session-end", () => void windows.flush().then(() => session.flushStorageData()));
}
