import journeys, { onDesktop } from "./playwright.js";

export default {
  ...journeys,
  testDir: "../test/install",
  projects: [
    { name: "browser", grepInvert: /package imports/ },
    { name: "desktop", grep: /package imports/, use: onDesktop },
  ],
  workers: 1,
  timeout: 900_000,
};
