import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../../infrastructure/bin/scribe.js", import.meta.url));

/** The built product, with a folder of its own and an environment that names no provider. */
export function installScribe([node, bin] = [process.execPath, BIN]) {
  const home = mkdtempSync(join(tmpdir(), "scribe-"));
  const dataFolder = join(home, "data");
  mkdirSync(dataFolder);
  const env = { HOME: home, SystemRoot: process.env.SystemRoot, ELECTRON_SKIP_BINARY_DOWNLOAD: "1" };
  const command = (...args) => [node, bin, "--data-dir", dataFolder, ...args];
  const start = (args) => spawn(node, command(...args).slice(1), { cwd: home, env });
  let server;
  let port = "0";

  const scribe = {
    home,
    dataFolder,
    env,
    command,
    start,
    file(name, content) {
      writeFileSync(join(home, name), content);
      return join(home, name);
    },
    async run(...args) {
      const child = start(args);
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "exit"),
      ]);
      return { code, stdout, stderr };
    },
    /** Starts the browser shell, on the same port each time, and gives its launch link. */
    async serve() {
      server = start(["--browser", "--no-open", "--port", port]);
      const errors = text(server.stderr);
      for await (const line of createInterface(server.stdout)) {
        const url = /http:\S+/.exec(line)[0];
        port = new URL(url).port;
        return url;
      }
      throw new Error(await errors);
    },
    get pid() {
      return server.pid;
    },
    async stop(signal = "SIGTERM") {
      if (server?.kill(signal)) await once(server, "exit");
    },
    async remove() {
      await scribe.stop();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  return scribe;
}
