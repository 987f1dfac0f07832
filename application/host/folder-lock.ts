import { z } from "zod";
import { done, messageOf, refuse, type Result } from "../../domain/result.ts";

export const Owner = z.object({
  kind: z.enum(["command", "desktop", "browser"]),
  /** An unspent link into the browser shell, for a second launch to open. */
  url: z.url({ protocol: /^http$/, hostname: /^127\.0\.0\.1$/ }).optional(),
});
export type Owner = z.infer<typeof Owner>;

/** One process at a time owns a data folder. The lock ends with that process, however it ends. */
export interface FolderLock {
  /** Takes the folder, or gives whoever has it. The owner may call again, to change what others are told. */
  acquire(owner: Owner): { heldBy: Owner } | undefined;
  /** Takes the folder again, if the one at its path is no longer the one that was locked. */
  renew(): { heldBy: Owner } | undefined;
  release(): void;
}

const WAY_ON = {
  command: "another Scribe command. Try again when that has finished",
  desktop: "the Scribe app. Quit it first",
  browser: "Scribe in your browser. Stop it first, with Ctrl+C where you started it",
};

export const inUseBy = ({ kind }: Owner): string =>
  `The data folder is in use by ${WAY_ON[kind]}, or choose another folder with --data-dir.`;

/** For a data folder that may have been moved, removed or replaced since it was taken. */
export function reclaimFolder(lock: FolderLock, makeFolder: () => unknown): Result<null> {
  try {
    makeFolder();
    const owner = lock.renew()?.heldBy;
    return owner ? refuse("folder-in-use", inUseBy(owner)) : done;
  } catch (error) {
    return refuse("no-folder", messageOf(error));
  }
}
