import { basename } from "node:path";
import type { BrowserWindow, Dialog, WebContents } from "electron";
import { z } from "zod";
import type { Channel } from "../../application/contracts/channel.ts";
import type { WriteOutsideFile } from "../../application/contracts/files.ts";
import type { Windows } from "../../application/host/windows.ts";
import { Signal } from "../../application/signal.ts";
import { done, ok } from "../../domain/result.ts";
import { IPC } from "./ipc-names.ts";

/** Gives each page load a channel of its own, and closes it when the next load or the end comes. */
export function linkPages(contents: WebContents, windows: Windows): void {
  let page: { frames: Signal<unknown>; closed: Signal<void> } | undefined;
  const closePage = () => {
    page?.closed.emit();
    page = undefined;
  };
  contents.on("destroyed", closePage).on("render-process-gone", closePage);
  contents.ipc.on(IPC.frame, (_event, frame) => page?.frames.emit(frame));
  contents.ipc.on(IPC.connect, () => {
    closePage();
    page = { frames: new Signal(), closed: new Signal() };
    const channel: Channel = {
      send: (frame) => contents.send(IPC.frame, frame),
      onMessage: page.frames.subscribe,
      onClose: page.closed.subscribe,
    };
    windows.connect(channel);
  });
}

export function linkDialogs(
  window: BrowserWindow,
  dialog: Dialog,
  windows: Windows,
  writeFile: WriteOutsideFile,
): void {
  const { ipc } = window.webContents;
  ipc.handle(IPC.pickFiles, async (_event, extensions) => {
    const { filePaths } = await dialog.showOpenDialog(window, {
      properties: ["openFile", "multiSelections"],
      filters: [{ name: "Files that Scribe reads", extensions: z.array(z.string()).parse(extensions) }],
    });
    return filePaths.map((path) => ok(windows.pickedFiles.offer({ name: basename(path), path })));
  });
  ipc.handle(IPC.saveFile, async (_event, name, base64) => {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: basename(z.string().parse(name)),
    });
    return canceled ? done : writeFile(filePath, z.string().parse(base64));
  });
}
