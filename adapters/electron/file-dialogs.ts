import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { BrowserWindow } from "electron";
import { z } from "zod";
import { SavedKind, type WriteOutsideFile } from "../../application/contracts/bridge.ts";
import type { PickedFiles } from "../../application/host/picked-files.ts";
import { freeFileName, splitFileName } from "../../domain/library/source/file-name.ts";
import { chaptersAmong, refusalsAmong } from "../../domain/library/transfer/folder.ts";
import { done, ok, refuse } from "../../domain/result.ts";
import type { ElectronApi } from "./electron-api.ts";
import { IPC } from "./ipc-names.ts";

export function linkDialogs(
  window: BrowserWindow,
  { app, dialog }: ElectronApi,
  pickedFiles: PickedFiles,
  writeFile: WriteOutsideFile,
): void {
  const { ipc } = window.webContents;
  // Without a path, every dialog would start in Downloads.
  let lastFolder: string | undefined;
  const folder = () => lastFolder ?? app.getPath("documents");

  ipc.handle(IPC.pickFiles, async (_event, wanted, from) => {
    const extensions = z.array(z.string()).parse(wanted);
    const offer = (path: string, chosen?: string) =>
      ok(pickedFiles.offer({ name: basename(path), path, folder: chosen }));
    const { filePaths } = await dialog.showOpenDialog(window, {
      defaultPath: folder(),
      properties: from === "folder" ? ["openDirectory"] : ["openFile", "multiSelections"],
      filters: [{ name: "Files that Scribe reads", extensions }],
    });
    const [first] = filePaths;
    if (first) lastFolder = dirname(first);
    if (!first || from !== "folder") return filePaths.map((path) => offer(path));
    const inside = await readdir(first, { recursive: true }).catch(() => undefined);
    if (!inside)
      return [
        refuse("unreadable", `${basename(first)} could not be read in full. Choose its files instead.`),
      ];
    const stats = await Promise.all(inside.map((each) => stat(join(first, each)).catch(() => undefined)));
    const files = inside.filter((_, index) => !stats[index]?.isDirectory());
    const chapters = chaptersAmong(files, extensions).map((path) => offer(join(first, path), first));
    return [...refusalsAmong(files, extensions), ...chapters];
  });

  ipc.handle(IPC.offerFile, (_event, dropped) => {
    const path = z.string().parse(dropped);
    if (!path)
      return refuse("not-a-file", "That is not a file on this computer. Save it first, then drop it here.");
    return ok(pickedFiles.offer({ name: basename(path), path }));
  });

  ipc.handle(IPC.saveFile, async (_event, wanted, base64, kind) => {
    // A title may hold characters that a file's name cannot.
    const name = basename(freeFileName(z.string().parse(wanted), []));
    const { extension } = splitFileName(name);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(folder(), name),
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
      properties: ["createDirectory", "showOverwriteConfirmation"],
    });
    if (canceled) return done;
    lastFolder = dirname(filePath);
    const written = await writeFile(filePath, z.string().parse(base64), SavedKind.parse(kind ?? "copy"));
    if (!written.ok) return written;
    for (const message of written.value) await dialog.showMessageBox(window, { type: "info", message });
    return done;
  });
}
