import { parseArgs } from "node:util";
import { app, BrowserWindow, dialog, Menu, MessageChannelMain, shell, utilityProcess } from "electron";
import { runDesktopApp } from "../adapters/electron/desktop-app.ts";
import icon from "../adapters/electron/icon.png";
import { forkUtility } from "../adapters/electron/utility-process.ts";
import { prepareDataFolder } from "../adapters/filesystem/data-folder.ts";
import { outsideFileWriter } from "../adapters/filesystem/save-outside.ts";
import { SqliteFolderLock } from "../adapters/sqlite/folder-lock.ts";
import { resolve } from "./container.ts";
import { provideHost } from "./host.ts";
import { built, childEntry } from "./installation.ts";

// Not strict: Chromium's own switches arrive here too.
const { values } = parseArgs({
  args: process.argv.slice(1),
  options: { "data-dir": { type: "string" }, project: { type: "string" } },
  strict: false,
});
const folder = prepareDataFolder(values["data-dir"]?.toString());
const lock = new SqliteFolderLock(folder.root);
const { HOST, WINDOWS } = provideHost(
  folder,
  forkUtility({ utilityProcess, MessageChannelMain }, childEntry),
  lock,
);

runDesktopApp({
  electron: { app, BrowserWindow, dialog, Menu, shell },
  host: resolve(HOST),
  windows: resolve(WINDOWS),
  lock,
  dataFolder: folder.root,
  projectName: values.project?.toString(),
  pagePath: built("page", "index.html"),
  preloadPath: built("preload.cjs"),
  iconPath: built(icon),
  version: SCRIBE_VERSION,
  isDevelopment: process.env.NODE_ENV === "development",
  writeFile: outsideFileWriter(folder.root),
});
