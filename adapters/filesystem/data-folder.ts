import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { DataFolder } from "../../application/host/ports.ts";
import { diskTroubleOf } from "../../domain/data/disk-trouble.ts";
import { sentenceOf } from "../../domain/result.ts";

/** Electron's `userData` for this app, so that both shells and the command line share one folder. */
function defaultRoot(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  if (process.platform === "win32") return join(APPDATA || join(homedir(), "AppData", "Roaming"), "Scribe");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "Scribe");
  return join(XDG_CONFIG_HOME || join(homedir(), ".config"), "Scribe");
}

export function prepareDataFolder(chosen: string | undefined): DataFolder {
  const root = resolve(chosen ?? defaultRoot());
  const pi = join(root, "pi");
  try {
    mkdirSync(pi, { recursive: true, mode: 0o700 });
  } catch (cause) {
    // What is in a folder on a full or read-only disk can still be read.
    if (diskTroubleOf(cause) && existsSync(root)) return { root, pi };
    throw new Error(
      `${root} cannot be the data folder: ${sentenceOf(cause)} Choose another with --data-dir.`,
      { cause },
    );
  }
  return { root, pi };
}
