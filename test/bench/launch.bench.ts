import { installScribe } from "../support/product.ts";
import { median, mustRun, printTable, timeMs } from "./measure.ts";
import { launchBrowser, timedPage } from "./timed-page.ts";

const RUNS = 3;

/** From starting the command to typing, with the browser already running. */
export default async function launchSuite({ manuscripts }) {
  const browser = await launchBrowser();
  const rows = [];
  for (const { name, markdown } of manuscripts) {
    const scribe = installScribe();
    await mustRun(scribe, "import", scribe.file("Book.md", markdown));
    const editor = await timedPage(browser);
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      let link;
      const host = await timeMs(async () => (link = await scribe.serve()));
      runs.push({ host, total: host + (await editor.open(link)) });
      await editor.page.goto("about:blank");
      await scribe.stop();
    }
    rows.push({
      Text: name,
      "Host ready": median(runs.map(({ host }) => host)),
      Editable: median(runs.map(({ total }) => total)),
      "Editable, nothing cached": runs[0].total,
    });
    await editor.page.close();
    await scribe.remove();
  }
  await browser.close();
  printTable("Launch, ms", rows);
}
