import { chromium } from "@playwright/test";
import { browserOptions } from "../support/browser.ts";
import { childrenOf } from "../support/processes.ts";
import { installScribe } from "../support/product.ts";
import { mustRun, printTable, timeMs } from "./measure.ts";

const editable = (page) => page.locator(".bn-editor:focus").waitFor();

async function typeUntilSaved(page, meanwhile) {
  await page.keyboard.type("x");
  await meanwhile?.();
  await page.getByText("Saved", { exact: true }).waitFor();
}

/** How long the writer waits when something ends, at the shortest and the longest text. */
export default async function recoverySuite({ manuscripts }) {
  const browser = await chromium.launch(browserOptions());
  const rows = [];
  for (const { name, markdown } of new Set([manuscripts[0], manuscripts.at(-1)])) {
    const scribe = installScribe();
    await mustRun(scribe, "import", scribe.file("Book.md", markdown));
    const context = await browser.newContext();
    context.setDefaultTimeout(300_000);
    const [first, second] = [await context.newPage(), await context.newPage()];
    await first.goto(await scribe.serve());
    await editable(first);
    await typeUntilSaved(first);

    const row = { Text: name };
    const { storage } = childrenOf(scribe.pid);
    process.kill(storage, "SIGKILL");
    row["Storage killed to Saved"] = await timeMs(() => typeUntilSaved(first));
    await first.keyboard.type("x");
    row["Ctrl+C to exit"] = await timeMs(() => scribe.stop("SIGINT"));
    row["Relaunch to Saved"] = await timeMs(() => typeUntilSaved(first, () => scribe.serve()));
    await first.keyboard.type("x");
    row["Second launch to editable"] = await timeMs(async () => {
      const { stdout } = await mustRun(scribe, "--browser", "--no-open");
      await second.goto(/http:\S+/.exec(stdout)[0]);
      await editable(second);
    });
    rows.push(row);
    await context.close();
    await scribe.remove();
  }
  await browser.close();
  printTable("Recovery, ms", rows);
}
