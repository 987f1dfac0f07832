import journeys from "./playwright.js";

export default { ...journeys, testDir: "../test/install", projects: undefined, workers: 1, timeout: 900_000 };
