import { createProgram } from "../adapters/cli/program.ts";
import { runInElectron } from "../adapters/electron/launcher.ts";
import { prepareDataFolder } from "../adapters/filesystem/data-folder.ts";
import { outsideFileWriter } from "../adapters/filesystem/save-outside.ts";
import { SqliteFolderLock } from "../adapters/sqlite/folder-lock.ts";
import { forkChild } from "../adapters/system/forked-process.ts";
import { resolve } from "./container.ts";
import { provideHost } from "./host.ts";
import { built, childEntry } from "./installation.ts";

await createProgram(SCRIBE_VERSION, ({ dataDir, project }) => {
  const folder = prepareDataFolder(dataDir);
  const lock = new SqliteFolderLock(folder.root);
  const { HOST, WINDOWS } = provideHost(folder, forkChild(childEntry), lock);
  return {
    host: resolve(HOST),
    lock,
    recovery: resolve(WINDOWS).recovery,
    writeFile: outsideFileWriter(folder.root),
    runDesktop: () =>
      runInElectron(built("main.js"), [
        `--data-dir=${folder.root}`,
        ...(project ? [`--project=${project}`] : []),
      ]),
    async serveBrowser(port) {
      const { serveBrowserShell } = await import("../adapters/browser/server.ts");
      return serveBrowserShell({
        port,
        pageFolder: built("page"),
        dataFolder: folder.root,
        windows: resolve(WINDOWS),
        leaveLink: (url) => lock.acquire({ kind: "browser", url }),
      });
    },
  };
}).parseAsync();
