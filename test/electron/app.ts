import { EventEmitter } from "node:events";
import { appendFileSync, existsSync, readFileSync, watch, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type * as Electron from "electron";

/** Emits without awaiting any handler, and says whether one of them prevented the default in time. */
export function isPrevented(emitter: EventEmitter, name: string, details = {}): boolean {
  let defaultPrevented = false;
  emitter.emit(name, { ...details, preventDefault: () => (defaultPrevented = true) });
  return defaultPrevented;
}

/** The methods and properties of an Electron type that a stand-in keeps, with Electron's own signatures. */
export type Part<T, Keys extends keyof T> = Pick<T, Keys>;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

type Kept = "setName" | "setPath" | "getPath" | "requestSingleInstanceLock" | "setAboutPanelOptions";

class App
  extends EventEmitter
  implements Part<Electron.App, Kept | "whenReady" | "isReady" | "quit" | "exit">
{
  accessibilitySupportEnabled = false;
  readonly windows = new Set<{ close(): void }>();
  readonly #paths = new Map<string, string>([["documents", homedir()]]);
  readonly #ready = Promise.withResolvers<void>();
  #isReady = false;
  isQuitting = false;

  setName() {}
  setAboutPanelOptions() {}
  getPath = (name: string) => this.#paths.get(name)!;
  whenReady = () => this.#ready.promise;
  isReady = () => this.#isReady;
  exit = (code?: number) => process.exit(code);

  setPath(name: string, path: string) {
    if (this.#isReady || !existsSync(path)) throw new Error(`Too late, or no such folder, for ${name}.`);
    this.#paths.set(name, path);
  }

  /** Keyed on `userData`. A second instance knocks by adding to the first one's file. */
  requestSingleInstanceLock() {
    const lock = join(this.getPath("userData"), "SingletonLock");
    if (existsSync(lock) && isAlive(Number(readFileSync(lock, "utf8")))) {
      appendFileSync(lock, " ");
      return false;
    }
    writeFileSync(lock, String(process.pid));
    watch(lock, () => this.emit("second-instance")).unref();
    return true;
  }

  quit() {
    if (isPrevented(this, "before-quit")) return;
    this.isQuitting = true;
    if (this.windows.size === 0) this.noteLastWindowClosed();
    for (const window of this.windows) window.close();
  }

  noteLastWindowClosed() {
    if (!this.isQuitting) this.emit("window-all-closed");
    else if (!isPrevented(this, "will-quit")) this.exit(0);
  }

  /** Only once the main module has finished running. */
  async becomeReady() {
    await setImmediate();
    this.#isReady = true;
    this.#ready.resolve();
  }

  requireReady(what: string) {
    if (!this.#isReady) throw new Error(`${what} cannot be used before the app is ready.`);
  }
}

export const app = new App();
