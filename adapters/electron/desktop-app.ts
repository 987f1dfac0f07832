import type * as Electron from "electron";
import type { WriteOutsideFile } from "../../application/contracts/files.ts";
import type { Host } from "../../application/host/host.ts";
import type { Windows } from "../../application/host/windows.ts";
import { messageOf } from "../../domain/result.ts";
import { linkDialogs, linkPages } from "./window-link.ts";

export interface DesktopAppOptions {
  /** Passed in, because importing Electron outside Electron starts a download. */
  electron: Pick<typeof Electron, "app" | "BrowserWindow" | "dialog" | "shell">;
  host: Host;
  windows: Windows;
  dataFolder: string;
  projectName: string | undefined;
  pagePath: string;
  preloadPath: string;
  writeFile: WriteOutsideFile;
}

export function runDesktopApp(options: DesktopAppOptions): void {
  const { electron, host } = options;
  const { app, dialog } = electron;
  // The single-instance lock is keyed on this path, so it is set first.
  app.setPath("userData", options.dataFolder);
  if (!app.requestSingleInstanceLock()) return app.quit();

  app.on("window-all-closed", () => app.quit());
  app.once("will-quit", (event) => {
    event.preventDefault();
    void host.stop().finally(() => app.exit());
  });

  // A top-level await here would deadlock: `ready` waits for this module to finish.
  app
    .whenReady()
    .then(async () => {
      const started = await options.windows.recovery.start(options.projectName);
      if (!started.ok) throw new Error(started.message);
      const window = createWindow(options);
      app.on("second-instance", () => {
        if (window.isMinimized()) window.restore();
        window.focus();
      });
      await window.loadFile(options.pagePath);
    })
    .catch((error) => {
      dialog.showErrorBox("Scribe could not start", messageOf(error));
      app.exit(1);
    });
}

function createWindow({
  electron,
  windows,
  preloadPath,
  writeFile,
}: DesktopAppOptions): Electron.BrowserWindow {
  const window = new electron.BrowserWindow({
    width: 1360,
    height: 880,
    minWidth: 720,
    minHeight: 480,
    // Chromium's spellchecker would download dictionaries unasked.
    webPreferences: {
      preload: preloadPath,
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const contents = window.webContents;
  contents.session.setSpellCheckerEnabled(false);
  contents.session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  contents.on("will-navigate", (event) => event.preventDefault());
  contents.setWindowOpenHandler(({ url }) => {
    if (/^(https?|mailto):/i.test(url)) void electron.shell.openExternal(url);
    return { action: "deny" };
  });
  // The page objects while it has unsaved text, and starts saving it; closing is tried again shortly.
  contents.on("will-prevent-unload", () => setTimeout(() => window.isDestroyed() || window.close(), 250));
  linkPages(contents, windows);
  linkDialogs(window, electron.dialog, windows, writeFile);
  return window;
}
