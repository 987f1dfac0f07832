import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const DATA = join(ROOT, ".cache", "models");

/** The folder of the on-device checker's files. They are downloaded the first time, as a writer would. */
export function realModels() {
  const scribe = join(ROOT, "infrastructure", "bin", "scribe.js");
  execFileSync(process.execPath, [scribe, "--data-dir", DATA, "checker", "install"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  return join(DATA, "checker");
}
