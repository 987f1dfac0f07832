import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";

const DOWNLOAD_TIME_LIMIT_MS = 120_000;
/** Electron aborts at once with no display, as root, without its libraries, or where AppArmor denies its sandbox. */
const START_UP_MS = 5_000;

function packageFolder(from: string): string | undefined {
  try {
    const manifest = findPackageJSON("electron", from);
    return manifest && dirname(manifest);
  } catch {
    return undefined;
  }
}

/** Looks without importing the package, which would start a blocking download. */
function installedBinary(folder: string): string | undefined {
  const pointer = join(folder, "path.txt");
  if (!existsSync(pointer)) return undefined;
  const binary = join(
    process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(folder, "dist"),
    readFileSync(pointer, "utf8"),
  );
  return existsSync(binary) ? binary : undefined;
}

function download(folder: string): string | undefined {
  if (process.env.ELECTRON_SKIP_BINARY_DOWNLOAD) return undefined;
  console.error("Downloading Electron, for up to two minutes. With --browser, Scribe opens without it.");
  spawnSync(process.execPath, [join(folder, "install.js")], {
    timeout: DOWNLOAD_TIME_LIMIT_MS,
    stdio: "ignore",
  });
  return installedBinary(folder);
}

/** Electron's executable as seen from a file, if it is installed. Never downloads. */
export function findElectron(from: string): string | undefined {
  const folder = packageFolder(from);
  return folder && installedBinary(folder);
}

/** Runs the desktop app to its end and gives its exit code, or undefined if Electron is missing or cannot start. */
export async function runInElectron(mainPath: string, args: string[]): Promise<number | undefined> {
  const folder = packageFolder(mainPath);
  const binary = findElectron(mainPath) ?? (folder && download(folder));
  if (!binary) return undefined;
  const { ELECTRON_RUN_AS_NODE: _runAsNode, ...env } = process.env;
  const app = spawn(binary, [mainPath, ...args], { env, stdio: "inherit" });
  const startedAt = performance.now();
  let wasStopped = false;
  // The terminal sends Ctrl+C to the app as well, and a second signal would end it before it has saved.
  process.on("SIGINT", () => (wasStopped = true)).on("SIGTERM", () => (wasStopped = app.kill()));
  const [code] = (await once(app, "exit").catch(() => [null])) as [number | null];
  const couldNotStart = code !== 0 && !wasStopped && performance.now() - startedAt < START_UP_MS;
  return couldNotStart ? undefined : (code ?? 1);
}
