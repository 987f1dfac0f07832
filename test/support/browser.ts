import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

function findBrowser() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    COMMANDS.map((name) => join(folder, name)),
  );
  return [process.env.CHROME_PATH, ...onPath, ...USUAL_PLACES, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

function installBrowser() {
  const run = (command, ...args) =>
    execFileSync(command, args, {
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  const isDebian =
    existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (isDebian && process.getuid() === 0) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "chromium");
  } else {
    run(
      process.execPath,
      createRequire(import.meta.url).resolve("@playwright/test/cli"),
      "install",
      "chromium",
    );
  }
}

/** Launch options for an installed Chrome or Chromium, which is installed first if there is none. */
export function browserOptions() {
  if (!findBrowser()) installBrowser();
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("No Chrome or Chromium could be found or installed. Set CHROME_PATH.");
  return { executablePath, args: ["--disable-quic", "--disable-gpu"] };
}
