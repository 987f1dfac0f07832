import { contextBridge, ipcRenderer, webUtils } from "electron";
import { preloadBridge } from "../adapters/electron/preload-bridge.ts";

contextBridge.exposeInMainWorld("scribe", preloadBridge(ipcRenderer, webUtils));
