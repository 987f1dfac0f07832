import type { IpcRenderer, WebUtils } from "electron";
import { Signal } from "../../application/async/signal.ts";
import type { DesktopBridge } from "../../application/contracts/bridge.ts";
import { HostLink } from "../../application/rpc/host-link.ts";
import { IPC } from "./ipc-names.ts";

export function preloadBridge(ipc: IpcRenderer, webUtils: WebUtils): DesktopBridge {
  ipc.send(IPC.connect);
  const bridge = new HostLink()
    .attach({
      send: (frame) => ipc.send(IPC.frame, frame),
      onMessage: (listener) => ipc.on(IPC.frame, (_event, frame) => listener(frame)),
      // Main outlives every page.
      onClose: () => undefined,
    })
    .bridge({
      pickFiles: (extensions, from) => ipc.invoke(IPC.pickFiles, extensions, from),
      // Only a file that the writer dropped has a path, so the page still cannot name one.
      offerFile: (file) => ipc.invoke(IPC.offerFile, webUtils.getPathForFile(file)),
      saveFile: (name, base64, kind) => ipc.invoke(IPC.saveFile, name, base64, kind),
    });
  const choices = new Signal<string>();
  ipc.on(IPC.menuChoice, (_event, label: string) => choices.emit(label));
  return {
    ...bridge,
    menu: { show: (entries) => ipc.send(IPC.showMenu, entries), onChoice: choices.subscribe },
  };
}
