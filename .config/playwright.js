import { defineConfig } from "@playwright/test";
import { browserOptions } from "../test/support/browser.ts";

export default defineConfig({
  testDir: "../test/e2e",
  testMatch: "*.journey.ts",
  outputDir: "../test-results",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: browserOptions(),
    viewport: { width: 1360, height: 860 },
    screenshot: "only-on-failure",
  },
});
