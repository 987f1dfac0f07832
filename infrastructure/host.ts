import { prepareDataFolder } from "../adapters/filesystem/data-folder.ts";
import { loadPromptSet } from "../adapters/filesystem/prompt-set.ts";
import { diskRescue } from "../adapters/filesystem/rescue.ts";
import { randomId, systemClock } from "../adapters/system/clock.ts";
import { ChildLink } from "../application/host/child-link.ts";
import { reclaimFolder, type FolderLock } from "../application/host/folder-lock.ts";
import { Host } from "../application/host/host.ts";
import { PickedFiles } from "../application/host/picked-files.ts";
import type { DataFolder, LaunchChild } from "../application/host/ports.ts";
import { Windows } from "../application/host/windows.ts";
import type { Contract } from "../application/rpc/contract.ts";
import { provide, resolve } from "./container.ts";
import { EXPERIENCE_FOLDER } from "./installation.ts";

/** The host as both shells have it. They differ only in how they start a process. */
export function provideHost(folder: DataFolder, launchChild: LaunchChild, lock: FolderLock) {
  const link = <C extends Contract>() => new ChildLink<C>(launchChild, systemClock, SCRIBE_BUILD);
  const HOST = provide(
    "host",
    () =>
      new Host(
        link(),
        link(),
        folder,
        () => loadPromptSet(EXPERIENCE_FOLDER),
        () => reclaimFolder(lock, () => prepareDataFolder(folder.root)),
      ),
  );
  const WINDOWS = provide(
    "windows",
    () =>
      new Windows(
        resolve(HOST),
        new PickedFiles(randomId),
        systemClock,
        randomId,
        diskRescue(folder.root, systemClock),
      ),
  );
  return { HOST, WINDOWS };
}
