import { inUseBy, type FolderLock, type Owner } from "../../application/host/folder-lock.ts";
import type { Host } from "../../application/host/host.ts";
import { messageOf } from "../../domain/result.ts";
import type { ElectronApi } from "./electron-api.ts";
import { createMainWindow, type MainWindowOptions } from "./main-window.ts";

export interface DesktopAppOptions extends MainWindowOptions {
  host: Host;
  lock: FolderLock;
  dataFolder: string;
  projectName: string | undefined;
  pagePath: string;
  version: string;
}

export function runDesktopApp(options: DesktopAppOptions): void {
  const { electron, host, lock } = options;
  const { app, dialog } = electron;
  app.setName("Scribe");
  // The single-instance lock is keyed on this path, so it is set first.
  app.setPath("userData", options.dataFolder);
  if (!app.requestSingleInstanceLock()) return app.quit();

  async function exit(code: number): Promise<void> {
    await host.stop();
    lock.release();
    app.exit(code);
  }
  app.on("window-all-closed", () => app.quit());
  // By now the window has saved and closed.
  app.on("will-quit", (event) => {
    event.preventDefault();
    void exit(0);
  });

  // A top-level await here would deadlock: `ready` waits for this module to finish.
  app
    .whenReady()
    .then(() => {
      const owner = lock.acquire({ kind: "desktop" })?.heldBy;
      return owner ? goTo(owner, electron) : open(options);
    })
    .catch((error) => {
      dialog.showErrorBox("Scribe could not start", messageOf(error));
      return exit(1);
    });
}

async function goTo(owner: Owner, { app, shell }: ElectronApi): Promise<void> {
  if (!owner.url) throw new Error(inUseBy(owner));
  await shell.openExternal(owner.url);
  app.quit();
}

async function open(options: DesktopAppOptions): Promise<void> {
  const { electron, host, windows, version } = options;
  const { app } = electron;
  const started = await windows.recovery.start(options.projectName);
  if (!started.ok) throw new Error(started.message);

  async function noteScreenReader(screenReaderDetected: boolean): Promise<void> {
    const stored = await host.storage.call("preferences.get", null);
    if (stored.ok && stored.value.screenReaderDetected !== screenReaderDetected)
      await host.storage.call("preferences.update", { screenReaderDetected });
  }
  await noteScreenReader(app.accessibilitySupportEnabled);
  app.on("accessibility-support-changed", (_event, isEnabled) => void noteScreenReader(isEnabled));

  app.setAboutPanelOptions({
    applicationName: "Scribe",
    applicationVersion: version,
    iconPath: options.iconPath,
  });
  const window = createMainWindow(options);
  app.on("second-instance", () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  // Closing the window while it loads also rejects, and is no failure.
  await window.loadFile(options.pagePath).catch((error) => {
    if (!window.isDestroyed()) throw error;
  });
}
