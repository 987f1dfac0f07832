import journeys, { onDesktop } from "./playwright.js";

export default {
  ...journeys,
  testDir: "../test/checker",
  projects: [{ name: "browser" }, { name: "desktop", grep: /window/, use: onDesktop }],
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 120_000 },
};
