import { randomBytes } from "node:crypto";
import { body, boundPdf } from "../support/bound-pdf.ts";
import { installScribe } from "../support/product.ts";
import { generateManuscript } from "./manuscript.ts";
import { mustRun, printTable, untilQuiet } from "./measure.ts";
import { canInspectProcesses, familyMemoryMb } from "./processes.ts";
import { launchBrowser, timedPage } from "./timed-page.ts";
import { medianOf, typeKeys } from "./typing.ts";

const LINES_TO_A_PAGE = 38;
const KEYS = 30;
const PAGES_A_STEP = 10;
/** Another than the book's, or the checks would be busy with a draft that is all copied. */
const DRAFT_SEED = 2;
const BOOKS = [
  { name: "10 pages", pageCount: 10 },
  { name: "1,000 pages", pageCount: 1_000 },
  { name: "1,000 pages with plates", pageCount: 1_000, plateBytes: 256 * 256 },
];

function bookOf({ pageCount, plateBytes }) {
  const lines = generateManuscript(pageCount * 520)
    .replace(/[^\w.,]+/g, " ")
    .match(/\S.{60,76}(?= )/g);
  return boundPdf(
    Array.from({ length: pageCount }, (_, index) => ({
      lines: body(lines.slice(index * LINES_TO_A_PAGE, (index + 1) * LINES_TO_A_PAGE)),
      plate: plateBytes && randomBytes(plateBytes),
    })),
  );
}

/** From the event that `act` causes to the first frame that shows what the selector names. */
async function untilShown({ page, time }, selector, act) {
  const shown = await page.evaluateHandle((wanted) => {
    const { promise, resolve } = Promise.withResolvers();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(wanted)) return;
      observer.disconnect();
      resolve(window.stopwatch.painted());
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return { promise };
  }, selector);
  await time(act);
  return shown.evaluate(async ({ promise }) => (await promise) - window.stopwatch.start);
}

/** Draws the pages in view at each step, and gives the memory of the page's process after each quarter. */
async function scrollThrough(browser, { page, devtools }, pageCount) {
  const session = await browser.newBrowserCDPSession();
  const memory = {};
  for (const quarter of [1, 2, 3, 4]) {
    const pages = [quarter - 1, quarter].map((each) => Math.round((each * pageCount) / 4));
    await page.evaluate(
      async ([from, to, step]) => {
        const sheets = document.querySelector(".reader-pages").firstElementChild.children;
        for (let index = from; index < to; index += step) {
          sheets[index].scrollIntoView();
          while (!sheets[index].querySelector("canvas"))
            await new Promise((resolve) => setTimeout(resolve, 4));
        }
      },
      [...pages, PAGES_A_STEP],
    );
    await devtools.send("HeapProfiler.collectGarbage");
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const sizes = processInfo
      .filter(({ type }) => type === "renderer")
      .map(({ id }) => familyMemoryMb(id).summed);
    memory[`At ${quarter * 25}%`] = Math.max(...sizes);
  }
  return memory;
}

export default async function readerSuite() {
  const [times, memory] = [[], []];
  for (const book of BOOKS) {
    const [scribe, bytes, browser] = [installScribe(), bookOf(book), await launchBrowser()];
    await mustRun(scribe, "add-source", scribe.file("Book.pdf", bytes));
    await mustRun(scribe, "import", scribe.file("Draft.md", generateManuscript(2_000, DRAFT_SEED)));
    const editor = await timedPage(browser);
    const { page } = editor;
    const click = (name) => () => page.getByRole("button", { name }).click();
    async function keyCpuMs() {
      await untilQuiet();
      await editor.clickMiddle();
      return medianOf(await typeKeys(editor, KEYS), "cpuMs");
    }

    await editor.open(await scribe.serve());
    const closed = await keyCpuMs();
    await untilQuiet();
    const firstPage = await untilShown(editor, ".pdf-page canvas", click(/, PDF$/));
    const open = await keyCpuMs();
    if (canInspectProcesses && book.plateBytes)
      memory.push({ PDF: book.name, ...(await scrollThrough(browser, editor, book.pageCount)) });
    await click("Find in the source")();
    const found = await untilShown(editor, ".reader mark.current", () => page.keyboard.insertText("the"));
    const text = await untilShown(editor, ".reader-text mark.current", click("Extracted text"));
    times.push({
      PDF: book.name,
      MB: bytes.length / 2 ** 20,
      "First page": firstPage,
      Find: found,
      "To the text": text,
      "Key CPU, closed": closed,
      "Key CPU, open": open,
    });
    await browser.close();
    await scribe.remove();
  }
  printTable("Reading a PDF, ms", times);
  if (canInspectProcesses)
    printTable(`The window's memory while scrolling through it, ${PAGES_A_STEP} pages at a time, MB`, memory);
}
