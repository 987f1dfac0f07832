import { EventEmitter, once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Electron from "electron";
import { app, isPrevented, type Part } from "./app.ts";
import { hearPage, tellPage } from "./messages.ts";
import { WebContents } from "./web-contents.ts";

type Life = "loadFile" | "close" | "destroy" | "isDestroyed";
type Showing = "show" | "isVisible" | "minimize" | "restore" | "isMinimized" | "focus" | "isFocused";
type Window = Part<Electron.BrowserWindow, Life | Showing | "getSize" | "setSize">;

export class BrowserWindow extends EventEmitter implements Window {
  static getAllWindows = () => [...app.windows];

  readonly webContents = new WebContents();
  readonly #preload: string;
  #state: "hidden" | "minimized" | "behind" | "focused";
  #size: number[];

  constructor(options: Electron.BrowserWindowConstructorOptions) {
    super();
    app.requireReady("BrowserWindow");
    const { sandbox, contextIsolation, nodeIntegration, preload } = options.webPreferences ?? {};
    if (!sandbox || !contextIsolation || nodeIntegration || !preload)
      throw new Error("Only a sandboxed, isolated page with a preload is stood in for.");
    this.#preload = preload;
    this.#state = options.show === false ? "hidden" : "focused";
    this.#size = [options.width ?? 800, options.height ?? 600];
    if (options.windowStatePersistence && options.name) this.#persist(options.name);
    app.windows.add(this);
    hearPage("unloaded", () => this.destroy());
    hearPage("objected", () => isPrevented(this.webContents, "will-prevent-unload") && this.destroy());
  }

  show = () => void (this.#state = "focused");
  minimize = () => void (this.#state = "minimized");
  restore = () => void (this.#state = "behind");
  focus = () => (this.#state === "behind" ? this.show() : undefined);
  isVisible = () => this.#state === "behind" || this.isFocused();
  isMinimized = () => this.#state === "minimized";
  isFocused = () => this.#state === "focused";
  isDestroyed = () => this.webContents.isGone;
  getSize = () => this.#size;
  setSize = (width: number, height: number) => void (this.#size = [width, height]);

  async loadFile(path: string) {
    this.webContents.url = pathToFileURL(path).href;
    tellPage({ type: "load", url: this.webContents.url, preload: this.#preload });
    await once(this.webContents, "did-finish-load");
    // Under Wayland it may never come.
    if (process.platform !== "linux") this.emit("ready-to-show");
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

  #persist(name: string) {
    const path = join(app.getPath("userData"), `window-${name}.json`);
    if (existsSync(path)) this.#size = JSON.parse(readFileSync(path, "utf8")) as number[];
    this.on("closed", () => writeFileSync(path, JSON.stringify(this.#size)));
  }
}
