// Rebuilds on every change and restarts Scribe. A browser tab reloads itself when it reconnects to a new build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import webpack from "webpack";
import configure from "../../webpack.config.ts";
import { ROOT } from "./build-id.js";

let app;
let restarts = Promise.resolve();

async function restart() {
  const quietly = app ? ["--no-open"] : [];
  if (app?.kill()) await once(app, "exit");
  const args = ["--data-dir", join(ROOT, ".dev-data"), ...process.argv.slice(2), ...quietly];
  app = spawn(process.execPath, [join(ROOT, "dist", "cli.js"), ...args], { stdio: "inherit" });
}

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
webpack(configure({}, { mode: "development" })).watch({}, (error, stats) => {
  console.error(error ?? (stats.toString("errors-warnings") || "Built."));
  if (!error && !stats.hasErrors()) restarts = restarts.then(restart);
});
