import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { BrowserContext, Page } from "@playwright/test";
import type * as Electron from "electron";
import type { ToMain, ToPage } from "./messages.ts";

interface PageSide {
  tellMain(message: object): Promise<unknown>;
  hearMain(channel: string, args: unknown[]): void;
}

/** Runs in the page: a sandboxed preload's `require`, and the copying that the context bridge does. */
function runPreload(preload: (require: (name: string) => unknown) => void): void {
  const side = window as unknown as PageSide;
  const listeners: [string, (...args: never[]) => void][] = [];
  function copy(value: unknown): unknown {
    if (typeof value === "function") return (...args: unknown[]) => copy(value(...args.map(copy)));
    if (value instanceof Promise) return value.then(copy);
    if (value instanceof Error) return new Error(value.message);
    if (Array.isArray(value)) return value.map(copy);
    if (typeof value !== "object" || value === null || value instanceof File) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copy(each)]));
  }
  const electron = {
    contextBridge: {
      exposeInMainWorld: (name, api) => void Object.assign(window, { [name]: copy(api) }),
    } satisfies Partial<Electron.ContextBridge>,
    // A test can drop only a file that is in memory, and such a file has no path.
    webUtils: { getPathForFile: () => "" } satisfies Partial<Electron.WebUtils>,
    ipcRenderer: {
      send: (channel, ...args) => void side.tellMain({ type: "send", channel, args: structuredClone(args) }),
      invoke: (channel, ...args) => side.tellMain({ type: "invoke", channel, args: structuredClone(args) }),
      on(channel, listener) {
        listeners.push([channel, listener]);
        return this as Electron.IpcRenderer;
      },
    } satisfies Partial<Electron.IpcRenderer>,
  };
  // Main decides on new windows and on leaving the page.
  window.open = (url) => {
    void side.tellMain({ type: "open", url: String(url) });
    return null;
  };
  navigation.addEventListener("navigate", (event) => {
    if (event.navigationType === "reload" || event.destination.sameDocument) return;
    event.preventDefault();
    void side.tellMain({ type: "navigate", url: event.destination.url });
  });
  side.hearMain = (channel, args) => {
    for (const [name, listener] of listeners) if (name === channel) listener(...([{}, ...args] as never[]));
  };
  preload((name) => {
    if (name !== "electron") throw new Error(`module not found: ${name}`);
    return electron;
  });
}

/**
 * Runs the built main bundle on Node against the stand-in, with its window as a page of a real browser.
 * Gives the part of Playwright's `ElectronApplication` that the journeys use.
 */
export function launchStandIn(context: BrowserContext, args: string[], env: NodeJS.ProcessEnv) {
  const entry = fileURLToPath(new URL("main-process.ts", import.meta.url));
  const main = fork(entry, args, { env, execArgv: [], serialization: "advanced", silent: true });
  const exited = once(main, "exit");
  const opened = Promise.withResolvers<Page>();
  const replies: PromiseWithResolvers<unknown>[] = [];
  let page: Page | undefined;
  let inOrder: Promise<unknown> = Promise.resolve();

  const tell = (message: ToMain) => main.send(message, () => undefined);
  function ask(message: object): Promise<unknown> {
    const id = replies.push(Promise.withResolvers()) - 1;
    tell({ ...message, id } as ToMain);
    return Promise.race([replies[id]!.promise, exited]);
  }

  async function load(url: string, preload: string): Promise<void> {
    page = await context.newPage();
    await page.exposeFunction("tellMain", (message: ToMain) =>
      message.type === "invoke" ? ask(message) : tell(message),
    );
    await page.addInitScript(`(${String(runPreload)})((require) => {${readFileSync(preload, "utf8")}\n})`);
    page.on("close", () => tell({ type: "unloaded" })).on("dialog", () => tell({ type: "objected" }));
    opened.resolve(page);
    await page.goto(url);
    tell({ type: "loaded" });
  }

  async function perform(message: Exclude<ToPage, { type: "reply" }>): Promise<void> {
    if (message.type === "load") await load(message.url, message.preload);
    if (message.type === "reload") await page?.reload();
    if (message.type === "close") await page?.close({ runBeforeUnload: true });
    if (message.type === "send")
      await page?.evaluate(
        ({ channel, args }) => (window as unknown as PageSide).hearMain(channel, args),
        message,
      );
  }

  main.on("message", (message: ToPage) => {
    // As in Electron, what is sent to a page that has gone is lost.
    if (message.type !== "reply") inOrder = inOrder.then(() => perform(message)).catch(() => undefined);
    else if (message.error) replies[message.id]!.reject(new Error(message.error));
    else replies[message.id]!.resolve(message.value);
  });
  const ended = exited.then(() => page?.close().catch(() => undefined));

  return {
    process: () => main,
    firstWindow: () => opened.promise,
    evaluate: (work: (electron: typeof Electron, argument: never) => unknown, argument?: unknown) =>
      ask({ type: "evaluate", source: String(work), argument }),
    async close() {
      await ask({ type: "evaluate", source: "({ app }) => app.quit()" });
      await ended;
    },
  };
}
