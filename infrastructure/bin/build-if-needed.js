import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildId, ROOT } from "./build-id.js";

if (Number.parseInt(process.versions.node) < 24) {
  console.error(
    "Scribe builds on the Node 24 that npm installs for it. Run npm ci without --ignore-scripts.",
  );
  process.exit(1);
}

const stamp = join(ROOT, "dist", "build-id");
const id = buildId();
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== id) {
  console.error("Building Scribe…");
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  const webpack = join(ROOT, "node_modules", "webpack", "bin", "webpack.js");
  const { status } = spawnSync(process.execPath, [webpack], { cwd: ROOT, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(1);
  writeFileSync(stamp, id);
}
