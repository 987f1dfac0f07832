#!/usr/bin/env node
// Plain JavaScript, because it may start on an older Node. It hands over to the Node that Scribe installs.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const NODE_MAJOR = 24;
const cli = new URL("../../dist/cli.js", import.meta.url);

function installedNode() {
  const require = createRequire(import.meta.url);
  return join(dirname(require.resolve("node/package.json")), require("node/package.json").bin.node);
}

if (Number.parseInt(process.versions.node) >= NODE_MAJOR) {
  await import(cli.href);
} else {
  const child = spawn(installedNode(), [fileURLToPath(cli), ...process.argv.slice(2)], { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
  child.on("error", () => {
    console.error(`scribe: Node ${NODE_MAJOR} is missing. Install Scribe again without --ignore-scripts.`);
    process.exit(1);
  });
}
