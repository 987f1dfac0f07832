import journeys from "./playwright.js";

process.env.RUNS ??= "20";
process.env.ROUNDS ??= "6";

export default { ...journeys, projects: [{ name: "browser", testMatch: "random.journey.ts" }] };
