import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";

const DOWNLOAD_TIME_LIMIT_MS = 120_000;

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
  console.error("Downloading Electron, which happens once…");
  spawnSync(process.execPath, [join(folder, "install.js")], {
    timeout: DOWNLOAD_TIME_LIMIT_MS,
    stdio: "ignore",
  });
  return installedBinary(folder);
}

/** Runs the desktop app to its end and gives its exit code, or undefined if Electron cannot be had. */
export async function runInElectron(mainPath: string, args: string[]): Promise<number | undefined> {
  const folder = packageFolder(mainPath);
  const binary = folder && (installedBinary(folder) ?? download(folder));
  if (!binary) return undefined;
  const { ELECTRON_RUN_AS_NODE: _runAsNode, ...env } = process.env;
  const [code] = (await once(spawn(binary, [mainPath, ...args], { env, stdio: "inherit" }), "exit")) as [
    number | null,
  ];
  return code ?? 1;
}
