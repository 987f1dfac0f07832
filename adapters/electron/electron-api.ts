import type * as Electron from "electron";

/** Passed in, because importing Electron outside Electron starts a download. */
export type ElectronApi = Pick<typeof Electron, "app" | "BrowserWindow" | "dialog" | "Menu" | "shell">;
