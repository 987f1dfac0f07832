import journeys from "./playwright.js";

// A model on a slow processor takes minutes over one request.
export default {
  ...journeys,
  testDir: "../test/llama",
  projects: [{ name: "browser" }],
  fullyParallel: false,
  workers: 1,
  timeout: 1_800_000,
  expect: { timeout: 900_000 },
};
