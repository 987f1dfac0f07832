import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The Node that npm itself runs on, which may be older than the one that Scribe installs. */
const SYSTEM_NODE = process.env.npm_node_execpath;

const env = {
  // What `npm run` adds would point the inner npm back at this checkout.
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(local_prefix|allow_scripts)$/.test(name)),
  ),
  ELECTRON_SKIP_BINARY_DOWNLOAD: "1",
};
const run = (cwd, ...command) => execFileSync(command[0], command.slice(1), { cwd, env, stdio: "pipe" });
const npm = (cwd, ...args) => run(cwd, SYSTEM_NODE, process.env.npm_execpath, ...args);

function installInto(folder, specifier) {
  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, "install", "--no-audit", "--no-fund", specifier);
  return {
    command: [SYSTEM_NODE, join(folder, "node_modules", ".bin", "scribe")],
    bundles: join(folder, "node_modules", "scribe", "dist"),
  };
}

/** Each puts Scribe into an empty folder outside the checkout, and gives the command that runs it there. */
export const INSTALLERS = {
  tarball(folder) {
    npm(ROOT, "pack", "--pack-destination", folder);
    return installInto(folder, `./${readdirSync(folder)[0]}`);
  },

  /** Takes the last commit, not the working tree. */
  git(folder) {
    const commit = run(ROOT, "git", "rev-parse", "HEAD").toString().trim();
    return installInto(folder, `git+${pathToFileURL(ROOT).href}#${commit}`);
  },

  /** An empty file takes Electron's place, so that nothing is downloaded. */
  package(folder) {
    const placeholder = join(folder, "electron");
    mkdirSync(join(placeholder, "resources"), { recursive: true });
    writeFileSync(join(placeholder, "electron"), "");
    npm(
      ROOT,
      "run",
      "package",
      "--",
      "--linux",
      `-c.electronDist=${placeholder}`,
      `-c.directories.output=${folder}`,
    );
    const unpacked = readdirSync(folder).find((name) => name.endsWith("-unpacked"));
    const bundles = join(folder, unpacked, "resources", "app", "dist");
    return { command: [process.execPath, join(bundles, "cli.js")], bundles };
  },
};
