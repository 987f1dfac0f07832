import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildId, ROOT } from "./build-id.js";

if (Number.parseInt(process.versions.node) < 24) {
  console.error(
    "Scribe builds on the Node 24 that npm installs for it. Run npm ci without --ignore-scripts.",
  );
  process.exit(1);
}

/** Gives the files that went into the bundles. */
async function bundle() {
  const { default: webpack } = await import("webpack");
  const { default: configure } = await import("../../webpack.config.ts");
  const result = await promisify(webpack)(configure({}, {}));
  if (result.hasErrors() || result.hasWarnings()) console.error(result.toString("errors-warnings"));
  if (result.hasErrors()) process.exit(1);
  return result.stats.flatMap(({ compilation }) =>
    [...compilation.modules].flatMap((module) => module.nameForCondition() ?? []),
  );
}

const stamp = join(ROOT, "dist", "build-id");
const id = buildId();
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== id) {
  console.error("Building Scribe…");
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  const { thirdPartyNotices } = await import("./notices.js");
  writeFileSync(join(ROOT, "dist", "THIRD-PARTY-NOTICES.txt"), thirdPartyNotices(await bundle()));
  writeFileSync(stamp, id);
}
