import { mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** The browser's events for files, answered by the native dialogs, so that one journey serves both shells. */
export const dialogEvents = (desktop, home) => ({
  async filechooser() {
    await desktop.inMain(({ dialog }) => {
      const choice = new Promise((resolve) => (globalThis.choose = resolve));
      dialog.showOpenDialog = () => choice;
    });
    return {
      setFiles: (paths) =>
        desktop.inMain((_electron, filePaths) => globalThis.choose({ filePaths }), [paths].flat()),
    };
  },

  async download() {
    const folder = mkdtempSync(join(home, "saved-"));
    const name = await desktop.inMain(
      ({ dialog }, folder) =>
        new Promise((resolve) => {
          const path = process.getBuiltinModule("node:path");
          dialog.showSaveDialog = async (_window, { defaultPath }) => {
            resolve(path.basename(defaultPath));
            return { canceled: false, filePath: path.join(folder, path.basename(defaultPath)) };
          };
        }),
      folder,
    );
    await expect.poll(() => readdirSync(folder)).toEqual([name]);
    return { suggestedFilename: () => name, path: async () => join(folder, name) };
  },
});
