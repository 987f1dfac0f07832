import { EventEmitter } from "node:events";
import type * as Electron from "electron";
import { isPrevented, type Part } from "./app.ts";
import { hearPage, reply, tellPage } from "./messages.ts";

class Ipc extends EventEmitter implements Part<Electron.IpcMain, "handle"> {
  handle(channel: string, handler: (event: never, ...args: unknown[]) => unknown) {
    hearPage("invoke", async ({ id, channel: invoked, args }) => {
      const prefix = `Error invoking remote method '${channel}': `;
      if (invoked === channel) await reply(id, () => handler({} as never, ...args), prefix);
    });
  }
}

class Session implements Partial<Electron.Session> {
  /** Chromium downloads a dictionary for each, whether or not its spellchecker is on. */
  #languages = ["en-US"];

  getSpellCheckerLanguages = () => this.#languages;
  setSpellCheckerLanguages = (languages: string[]) => void (this.#languages = languages);
  setSpellCheckerEnabled() {}
  setPermissionRequestHandler() {}
  flushStorageData() {}
}

type Kept = "send" | "getURL" | "reload" | "isDestroyed" | "setWindowOpenHandler";
type OpenHandler = Parameters<Electron.WebContents["setWindowOpenHandler"]>[0];

export class WebContents extends EventEmitter implements Part<Electron.WebContents, Kept> {
  readonly ipc = new Ipc();
  readonly session = new Session();
  url = "";
  isGone = false;
  #decideOpen: OpenHandler = () => ({ action: "allow" });

  constructor() {
    super();
    hearPage("send", ({ channel, args }) => this.ipc.emit(channel, {}, ...args));
    hearPage("loaded", () => this.emit("did-finish-load"));
    hearPage("open", ({ url }) => {
      if (this.#decideOpen({ url } as Electron.HandlerDetails).action !== "deny")
        throw new Error(`A second window would open on ${url}.`);
    });
    hearPage("navigate", ({ url }) => {
      if (!isPrevented(this, "will-navigate", { url })) throw new Error(`The window would leave for ${url}.`);
    });
  }

  getURL = () => this.url;
  reload = () => tellPage({ type: "reload" });
  isDestroyed = () => this.isGone;
  setWindowOpenHandler = (handler: OpenHandler) => void (this.#decideOpen = handler);

  send(channel: string, ...args: unknown[]) {
    if (this.isGone) throw new TypeError("Object has been destroyed");
    tellPage({ type: "send", channel, args });
  }
}
