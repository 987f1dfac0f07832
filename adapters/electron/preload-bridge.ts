import type { IpcRenderer } from "electron";
import { bridgeOver, type DesktopBridge } from "../../application/contracts/bridge.ts";
import { IPC } from "./ipc-names.ts";

/** Plain functions and plain results only: nothing else survives the context bridge. */
export function preloadBridge(ipc: IpcRenderer): DesktopBridge {
  ipc.send(IPC.connect);
  return bridgeOver(
    {
      send: (frame) => ipc.send(IPC.frame, frame),
      onMessage: (listener) => ipc.on(IPC.frame, (_event, frame) => listener(frame)),
      // Main outlives every page.
      onClose: () => undefined,
    },
    {
      pickFiles: (extensions) => ipc.invoke(IPC.pickFiles, extensions),
      saveFile: (name, base64) => ipc.invoke(IPC.saveFile, name, base64),
    },
  );
}
