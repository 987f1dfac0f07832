import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { _electron, test } from "@playwright/test";
import { findElectron } from "../../adapters/electron/launcher.ts";
import { launchStandIn } from "../electron/launch-stand-in.ts";
import { dialogEvents } from "./desktop-dialogs.ts";

const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));
const DISPLAY_VARIABLES =
  /^(PATH|DISPLAY|XAUTHORITY|WAYLAND_DISPLAY|XDG_RUNTIME_DIR|APPDATA|USERPROFILE|TEMP)$/i;

const hasDisplay = process.platform !== "linux" || !!(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
export const electronBinary = hasDisplay ? findElectron(MAIN) : undefined;

const browserOnly = () => test.skip(true, "This journey drives something that only the browser shell has.");

/** The desktop app: in Electron where its binary is installed, and otherwise on the stand-in. */
export function desktopShell(context, scribe) {
  const args = [scribe.main ?? MAIN, `--data-dir=${scribe.dataFolder}`];
  const display = Object.entries(process.env).filter(([name]) => DISPLAY_VARIABLES.test(name));
  const env = { ...Object.fromEntries(display), ...scribe.env };
  const listeners = [];
  let window;
  let running;

  /** What stands for the page's methods that assume a browser. */
  const instead = {
    // Journeys leave the page only to stop Scribe, and go to a link only to start it.
    goto: (url) => url === "about:blank" || desktop.launch(),
    waitForEvent: (name) => (dialogEvents(desktop, scribe.home)[name] ?? browserOnly)(),
    context: () => ({ newCDPSession: () => window.context().newCDPSession(window), newPage: browserOnly }),
    // A file made in the page has no path to drop.
    evaluateHandle: (work, ...rest) =>
      String(work).includes("new File(") ? browserOnly() : window.evaluateHandle(work, ...rest),
    routeWebSocket: browserOnly,
    addInitScript: browserOnly,
  };

  /** Each launch has a new window, but a journey holds one page throughout. */
  const followWindows = {
    get(_target, name) {
      if (name === "on") return (...listener) => listeners.push(listener) && window.on(...listener);
      if (Object.hasOwn(instead, name)) return instead[name];
      return typeof window[name] === "function" && name !== "constructor"
        ? window[name].bind(window)
        : window[name];
    },
  };

  const desktop = {
    /** Launches the app again beside the one that is running, and gives its exit code. */
    async startAnother() {
      const another = electronBinary
        ? spawn(electronBinary, args, { env })
        : launchStandIn(context, args, env).process();
      return (await once(another, "exit"))[0];
    },
    /** Starts the main process without waiting for a window. */
    async start() {
      running = electronBinary
        ? await _electron.launch({ executablePath: electronBinary, args, env })
        : launchStandIn(context, args, env);
      desktop.process = running.process();
      desktop.exited = once(desktop.process, "exit").finally(() => (running = undefined));
    },
    async launch() {
      await desktop.start();
      window = await running.firstWindow();
      for (const listener of listeners) window.on(...listener);
    },
    /** Runs a function in the main process, where it is given Electron's API. */
    inMain: (work, argument) => running.evaluate(work, argument),
    /** Has the next native dialogs of a kind answered so, and keeps what they were opened with. */
    answer: (method, answer) =>
      desktop.inMain(
        ({ dialog }, [method, answer]) => {
          dialog[method] = async (_window, options) => (globalThis.lastDialog = options) && answer;
        },
        [method, answer],
      ),
    /** Calls a method of the native window. */
    askWindow: (...call) =>
      desktop.inMain(
        ({ BrowserWindow }, [method, ...args]) => BrowserWindow.getAllWindows()[0][method](...args),
        call,
      ),
    lastDialog: () => desktop.inMain(() => globalThis.lastDialog),
    async quit() {
      if (!running) return;
      await desktop.answer("showMessageBox", { response: 1 });
      await Promise.all([running.close(), desktop.exited]);
    },
    /** Makes what a journey does to the browser shell happen to the app instead. Gives the page to use. */
    replaceBrowserShell(blankPage) {
      window = blankPage;
      Object.assign(scribe, { serve: async () => "desktop", stop: () => desktop.quit() });
      Object.defineProperty(scribe, "pid", { get: browserOnly });
      return new Proxy(blankPage, followWindows);
    },
  };
  return desktop;
}
