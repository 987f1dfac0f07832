import type { WriteOutsideFile } from "../../application/contracts/bridge.ts";
import type { FolderLock } from "../../application/host/folder-lock.ts";
import type { Host } from "../../application/host/host.ts";
import type { Recovery } from "../../application/host/recovery.ts";
import type { Result } from "../../domain/result.ts";
import { showProgress } from "./terminal.ts";

export interface CommonOptions {
  dataDir?: string;
  project?: string;
}

export type JsonOptions = CommonOptions & { json?: boolean };

/** What the commands need of the other adapters, for one data folder. */
export interface CommandPorts {
  host: Host;
  lock: FolderLock;
  recovery: Recovery;
  writeFile: WriteOutsideFile;
  serveBrowser(port: number): Promise<Result<{ launchUrl(): string; close(): Promise<void> }>>;
  /** Resolves to the app's exit code, or to undefined if Electron cannot be had. */
  runDesktop(): Promise<number | undefined>;
}

/** At the command line a refusal ends the command, and the program prints its message. */
export function orFail<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

/** A command must not answer from text that an earlier Scribe misread. */
export async function rereadSources({ storage, project: { projectId } }: Host): Promise<void> {
  showProgress("Reading the sources…");
  orFail(await storage.call("sources.reread", { projectId }));
}
