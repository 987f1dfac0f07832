import { setTimeout as pause } from "node:timers/promises";
import { expect } from "@playwright/test";
import { installScribe } from "../support/product.ts";
import { firstCycle, startScriptedModel } from "../support/scripted-model.ts";
import { generateManuscript } from "./manuscript.ts";
import { mustRun, printTable } from "./measure.ts";
import { canInspectProcesses, familyCpuMs, familyMemoryMb } from "./processes.ts";
import { launchBrowser, timedPage } from "./timed-page.ts";

const WORDS_A_MINUTE = 40;
const AUTOSAVE_DELAY_MS = 500;
const READINGS = 4;
/** V8 hands memory back for some seconds after the last work. */
const SETTLE_MS = 20_000;
const IDLE_MS = 5_000;

/** Runs in the page. Counts the timers that fire, and can hurry autosave's. */
function watchTimers(autosaveDelayMs) {
  const timers = (window.timers = { fired: 0, haste: 1 });
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const schedule = window[name].bind(window);
    window[name] = (callback, delay, ...rest) =>
      schedule(
        (...given) => (timers.fired++, callback(...given)),
        delay === autosaveDelayMs ? delay / timers.haste : delay,
        ...rest,
      );
  }
}

/** A word at a time, each one saved. Between spells the partner reads, and the checks run. */
async function write(page, model, minutes, seed) {
  const paragraphs = generateManuscript(minutes * WORDS_A_MINUTE, seed)
    .replaceAll(/\(https.*?\)|[^\w.\s]/g, "")
    .split(/\n+/);
  const requestCount = model.requests.length;
  for (const paragraph of paragraphs) {
    for (const word of paragraph.split(" ").filter(Boolean)) await page.keyboard.insertText(`${word} `);
    await page.keyboard.press("Enter");
  }
  await expect.poll(() => model.requests.length, { timeout: 120_000 }).toBeGreaterThan(requestCount + 1);
}

async function idle(editor, pid) {
  const read = async () => [
    await editor.page.evaluate(() => window.timers.fired),
    await editor.cpuMs(),
    familyCpuMs(pid),
  ];
  await pause(SETTLE_MS);
  const before = await read();
  await pause(IDLE_MS);
  const [timers, page, processes] = (await read()).map((value, index) => value - before[index]);
  return {
    "Timers fired in the page": timers,
    "Page CPU, ms": page,
    "Host, storage and agent CPU, ms": processes,
  };
}

/** Replays writing at speed in the longest manuscript, with the partner started; then does nothing. */
export default async function enduranceSuite({ manuscripts, options }) {
  if (!canInspectProcesses) return console.log("\nMemory and idle figures need Linux.");
  const { name, markdown } = manuscripts.at(-1);
  const minutes = Number(options.minutes);
  const model = await startScriptedModel(firstCycle([["read_document"]]));
  const scribe = installScribe();
  const browser = await launchBrowser();
  try {
    model.configure(scribe.dataFolder);
    await mustRun(scribe, "import", scribe.file("Book.md", markdown));
    const editor = await timedPage(browser);
    const { page } = editor;
    await page.addInitScript(watchTimers, AUTOSAVE_DELAY_MS);
    await editor.open(await scribe.serve());
    await page.getByRole("button", { name: "Start Agent" }).click();
    await editor.clickMiddle();
    await page.evaluate(() => (window.timers.haste = Infinity));

    const rows = [];
    async function note(label) {
      const { together, summed } = familyMemoryMb(scribe.pid);
      rows.push({
        "Minutes of writing": label,
        "Page heap": await editor.heapMb(),
        "Host, storage and agent": together,
        "Each counted whole": summed,
      });
    }
    await note("Just opened");
    for (let reading = 1; reading <= READINGS; reading++) {
      await write(page, model, minutes / READINGS, reading);
      await note((reading * minutes) / READINGS);
    }
    const rest = await idle(editor, scribe.pid);
    await note("At rest");
    printTable(`Memory with ${name}, MB`, rows);
    return printTable(`${IDLE_MS / 1_000} idle seconds afterwards`, [rest]);
  } finally {
    await browser.close();
    await scribe.remove();
    model.close();
  }
}
