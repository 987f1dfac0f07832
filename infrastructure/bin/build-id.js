import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const INPUTS = [
  "{domain,application,adapters,extensions,infrastructure}/**",
  "package*.json",
  "webpack.config.ts",
];

/** A digest of everything that goes into the bundles. */
export function buildId() {
  const hash = createHash("sha256");
  for (const path of globSync(INPUTS, { cwd: ROOT }).toSorted())
    hash.update(path).update(readFileSync(join(ROOT, path)));
  return hash.digest("hex").slice(0, 12);
}
