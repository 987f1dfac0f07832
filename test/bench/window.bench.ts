import { chromium } from "@playwright/test";
import { browserOptions } from "../support/browser.ts";
import { installScribe } from "../support/product.ts";
import { median, mustRun, percentile, printTable, timeMs } from "./measure.ts";

/** From the key event to just after the next frame. */
function recordKeys() {
  window.keyTimes = [];
  const record = ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => window.keyTimes.push(performance.now() - timeStamp)));
  addEventListener("keydown", record, true);
}

export default async function windowSuite({ manuscripts }) {
  const browser = await chromium.launch(browserOptions());
  const rows = [];
  for (const { name, markdown } of manuscripts) {
    const scribe = installScribe();
    await mustRun(scribe, "import", scribe.file("Book.md", markdown));
    const page = await browser.newPage();
    page.setDefaultTimeout(300_000);
    const launch = await timeMs(async () => {
      await page.goto(await scribe.serve());
      await page.locator(".bn-editor:focus").waitFor();
    });
    await page.evaluate(recordKeys);
    await page.keyboard.type("the quick brown fox jumps over the lazy dog ", { delay: 60 });
    const keys = await page.evaluate(() => window.keyTimes);
    rows.push({
      Text: name,
      "Launch to editable": launch,
      "Key p50": median(keys),
      "Key p95": percentile(keys, 0.95),
    });
    await page.close();
    await scribe.remove();
  }
  await browser.close();
  printTable("The window, ms", rows);
}
