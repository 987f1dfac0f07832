import type { BrowserWindow, WebContents } from "electron";
import { z } from "zod";
import { Signal } from "../../application/async/signal.ts";
import { MenuEntry, type WriteOutsideFile } from "../../application/contracts/bridge.ts";
import type { Windows } from "../../application/host/windows.ts";
import type { Channel } from "../../application/rpc/channel.ts";
import { flushBeforeClose } from "./closing.ts";
import type { ElectronApi } from "./electron-api.ts";
import { linkDialogs } from "./file-dialogs.ts";
import { IPC } from "./ipc-names.ts";
import { contextMenu, menuBar } from "./menus.ts";

export interface MainWindowOptions {
  electron: ElectronApi;
  windows: Windows;
  preloadPath: string;
  iconPath: string;
  isDevelopment: boolean;
  writeFile: WriteOutsideFile;
}

export function createMainWindow(options: MainWindowOptions): BrowserWindow {
  const { electron, windows } = options;
  const window = new electron.BrowserWindow({
    name: "main",
    windowStatePersistence: true,
    width: 1360,
    height: 880,
    minWidth: 720,
    minHeight: 480,
    icon: options.iconPath,
    // Shown at its first paint, so that a dark desktop sees no white flash.
    show: false,
    webPreferences: {
      preload: options.preloadPath,
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const reveal = () => window.isVisible() || window.show();
  window.once("ready-to-show", reveal);
  // Under Wayland a hidden window may never paint.
  if (process.platform === "linux") window.webContents.once("did-finish-load", reveal);
  const openLink = (url: string) => {
    if (/^(https?|mailto):/i.test(url)) void electron.shell.openExternal(url);
  };
  confine(window, openLink);
  linkPages(window.webContents, windows);
  linkDialogs(window, electron, windows.pickedFiles, options.writeFile);
  linkMenus(window, options, openLink);
  flushBeforeClose(window, electron.dialog, windows);
  offerReloadAfterCrash(window, electron);
  return window;
}

/** The window only ever shows Scribe's page. Links go to the system's browser. */
function confine({ webContents: contents }: BrowserWindow, openLink: (url: string) => void): void {
  // Chromium downloads a dictionary for each of these languages, even with its spellchecker off.
  contents.session.setSpellCheckerLanguages([]);
  contents.session.setSpellCheckerEnabled(false);
  contents.session.setPermissionRequestHandler((_contents, permission, grant) =>
    grant(permission === "clipboard-sanitized-write"),
  );
  contents.on("will-navigate", (event) => {
    // The page's own reload arrives here too.
    if (event.url === contents.getURL()) return;
    event.preventDefault();
    openLink(event.url);
  });
  contents.setWindowOpenHandler(({ url }) => {
    openLink(url);
    return { action: "deny" };
  });
}

/** Gives each page load a channel of its own, and closes it when the next load or the end comes. */
function linkPages(contents: WebContents, windows: Windows): void {
  let page: { frames: Signal<unknown>; closed: Signal<void> } | undefined;
  const closePage = () => {
    page?.closed.emit();
    page = undefined;
  };
  contents.on("destroyed", closePage).on("render-process-gone", closePage);
  contents.ipc.on(IPC.frame, (_event, frame) => page?.frames.emit(frame));
  contents.ipc.on(IPC.connect, () => {
    closePage();
    page = { frames: new Signal(), closed: new Signal() };
    const channel: Channel = {
      send: (frame) => contents.isDestroyed() || contents.send(IPC.frame, frame),
      onMessage: page.frames.subscribe,
      onClose: page.closed.subscribe,
    };
    windows.connect(channel);
  });
}

function linkMenus(
  window: BrowserWindow,
  { electron: { Menu }, isDevelopment }: MainWindowOptions,
  openLink: (url: string) => void,
): void {
  const contents = window.webContents;
  const choose = (label: string) => contents.isDestroyed() || contents.send(IPC.menuChoice, label);
  const show = (entries: MenuEntry[]) =>
    Menu.setApplicationMenu(
      Menu.buildFromTemplate(
        menuBar(entries, { isMac: process.platform === "darwin", isDevelopment, choose }),
      ),
    );
  show([]);
  contents.ipc.on(IPC.showMenu, (_event, entries) => show(z.array(MenuEntry).catch([]).parse(entries)));
  contents.on("context-menu", (_event, params) => {
    const items = contextMenu(params, openLink);
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
}

/** Asks, because a page that crashes as it loads would otherwise reload for ever. */
function offerReloadAfterCrash(window: BrowserWindow, { dialog }: ElectronApi): void {
  async function offer(): Promise<void> {
    const { response } = await dialog.showMessageBox(window, {
      type: "error",
      message: "Scribe's window stopped working.",
      detail: "Reloading brings your text back.",
      buttons: ["Reload", "Quit"],
      cancelId: 1,
    });
    if (response === 0) window.webContents.reload();
    else window.destroy();
  }
  window.webContents.on("render-process-gone", (_event, { reason }) => {
    if (reason !== "clean-exit" && !window.isDestroyed()) void offer();
  });
}
