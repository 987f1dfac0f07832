import { EventEmitter, once } from "node:events";
import { pathToFileURL } from "node:url";
import type * as Electron from "electron";
import { app, isPrevented, type Part } from "./app.ts";
import { hearPage, reply, tellPage } from "./messages.ts";

class Ipc extends EventEmitter implements Part<Electron.IpcMain, "handle"> {
  handle(channel: string, handler: (event: never, ...args: unknown[]) => unknown) {
    hearPage("invoke", async ({ id, channel: invoked, args }) => {
      const prefix = `Error invoking remote method '${channel}': `;
      if (invoked === channel) await reply(id, () => handler({} as never, ...args), prefix);
    });
  }
}

type Contents = Part<Electron.WebContents, "send" | "getURL" | "isDestroyed" | "setWindowOpenHandler">;

class WebContents extends EventEmitter implements Contents {
  readonly ipc = new Ipc();
  readonly session = {
    setSpellCheckerEnabled() {},
    setPermissionRequestHandler() {},
    flushStorageData() {},
  } satisfies Partial<Electron.Session>;
  url = "";
  isGone = false;

  getURL = () => this.url;
  isDestroyed = () => this.isGone;
  setWindowOpenHandler() {}

  send(channel: string, ...args: unknown[]) {
    if (this.isGone) throw new TypeError("Object has been destroyed");
    tellPage({ type: "send", channel, args });
  }
}

type Window = Part<Electron.BrowserWindow, "loadFile" | "show" | "close" | "destroy" | "isDestroyed">;

export class BrowserWindow extends EventEmitter implements Window {
  static getAllWindows = () => [...app.windows];

  readonly webContents = new WebContents();
  readonly #preload: string;

  constructor({ webPreferences }: Electron.BrowserWindowConstructorOptions) {
    super();
    app.requireReady("BrowserWindow");
    const { sandbox, contextIsolation, nodeIntegration, preload } = webPreferences ?? {};
    if (!sandbox || !contextIsolation || nodeIntegration || !preload)
      throw new Error("Only a sandboxed, isolated page with a preload is stood in for.");
    this.#preload = preload;
    app.windows.add(this);
    hearPage("send", ({ channel, args }) => this.webContents.ipc.emit(channel, {}, ...args));
    hearPage("loaded", () => this.emit("ready-to-show"));
    hearPage("unloaded", () => this.destroy());
    hearPage("objected", () => isPrevented(this.webContents, "will-prevent-unload") && this.destroy());
  }

  show() {}
  isDestroyed = () => this.webContents.isGone;

  async loadFile(path: string) {
    this.webContents.url = pathToFileURL(path).href;
    tellPage({ type: "load", url: this.webContents.url, preload: this.#preload });
    await once(this, "ready-to-show");
  }

  close() {
    // A close that is prevented also cancels the quit that asked for it.
    if (isPrevented(this, "close")) app.isQuitting = false;
    else tellPage({ type: "close" });
  }

  destroy() {
    if (this.isDestroyed()) return;
    this.webContents.isGone = true;
    this.webContents.emit("destroyed");
    this.emit("closed");
    app.windows.delete(this);
    app.noteLastWindowClosed();
  }
}
