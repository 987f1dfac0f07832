import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../../support/temporary-folder.ts";

const LAUNCHER = new URL("../../../adapters/electron/launcher.ts", import.meta.url).href;

/** Launches beside a package that only looks like Electron's. Its binary is Node, which runs `main`. */
function launch(main, { isInstalled = true, env = {} } = {}) {
  const folder = temporaryFolder();
  const electron = join(folder, "node_modules", "electron");
  mkdirSync(electron, { recursive: true });
  const install = `require("node:fs").writeFileSync(__dirname + "/path.txt", require("node:path").basename(process.execPath))`;
  writeFileSync(join(electron, "package.json"), "{}");
  writeFileSync(join(electron, "install.js"), install);
  if (isInstalled) execFileSync(process.execPath, [join(electron, "install.js")]);
  writeFileSync(join(folder, "main.js"), main);
  const script = `console.log(String(await (await import("${LAUNCHER}")).runInElectron(process.argv[1], [])))`;
  return execFileSync(process.execPath, ["--input-type=module", "-e", script, join(folder, "main.js")], {
    env: { ELECTRON_OVERRIDE_DIST_PATH: join(process.execPath, ".."), ...env },
    stdio: "pipe",
    encoding: "utf8",
  }).trim();
}

describe("the desktop launcher", () => {
  it("runs the app to its end, and never as plain Node", () => {
    const main = `console.log(process.env.ELECTRON_RUN_AS_NODE ?? "An app")`;
    expect(launch(main, { env: { ELECTRON_RUN_AS_NODE: "1" } })).toBe("An app\n0");
  });

  it("installs a missing binary, unless it is told not to", () => {
    expect(launch("", { isInstalled: false })).toBe("0");
    expect(launch("", { isInstalled: false, env: { ELECTRON_SKIP_BINARY_DOWNLOAD: "1" } })).toBe("undefined");
  });

  it.each(["process.exit(127)", `process.kill(process.pid, "SIGKILL")`])(
    "gives way to the browser shell when Electron dies as it starts: %s",
    (main) => expect(launch(main)).toBe("undefined"),
  );
});
