import { defineConfig } from "@playwright/test";
import { electronBinary } from "../test/e2e/desktop-shell.ts";
import { browserOptions } from "../test/support/browser.ts";

// With no Electron, the desktop's own journeys run on a stand-in. The others do so only when asked.
const runsAllOnDesktop = electronBinary ?? process.env.SCRIBE_ALL_ON_DESKTOP;

const browser = browserOptions();
/** Electron lets a page from a file start workers and read the files beside it. */
export const onDesktop = {
  shell: "desktop",
  launchOptions: { ...browser, args: [...browser.args, "--allow-file-access-from-files"] },
};

export default defineConfig({
  testDir: "../test/e2e",
  testMatch: "*.journey.ts",
  projects: [
    { name: "browser", testIgnore: "desktop.journey.ts" },
    {
      name: "desktop",
      use: onDesktop,
      testMatch: runsAllOnDesktop ? "*.journey.ts" : "desktop.journey.ts",
      testIgnore: "command-line.journey.ts",
    },
  ],
  outputDir: "../test-results",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: browser,
    viewport: { width: 1360, height: 860 },
    screenshot: "only-on-failure",
  },
});
