import { annotatedPdf } from "../support/annotated-pdf.ts";
import { installScribe } from "../support/product.ts";
import { openProject } from "./evidence-project.ts";
import { generateManuscript } from "./manuscript.ts";
import { medianMs, mustRun, printTable, timeMs, untilQuiet } from "./measure.ts";
import { launchBrowser, timedPage } from "./timed-page.ts";
import { medianOf, repeat, typeKeys } from "./typing.ts";

const SIZES = [
  { highlights: 50, draftWords: 2_000 },
  { highlights: 5_000, draftWords: 50_000 },
];
const [LINES, HIGHLIGHTS_A_PAGE, RUNS] = [30, 5, 9];

/** Each highlight has two lines, and every other one a note. */
function markedBook(highlights) {
  const pageCount = highlights / HIGHLIGHTS_A_PAGE;
  const lines = generateManuscript(pageCount * 420)
    .replace(/[^\w.,]+/g, " ")
    .match(/\S.{60,76}(?= )/g)
    .toReversed();
  return annotatedPdf(
    Array.from({ length: pageCount }, (_, page) => {
      const column = lines.slice(page * LINES, (page + 1) * LINES);
      const marks = Array.from({ length: HIGHLIGHTS_A_PAGE }, (__, at) => ({
        on: column.slice(4 + at * 5, 6 + at * 5),
        comment: at % 2 ? "" : `Compare folio${page} with the ledger`,
      }));
      return { columns: [column], marks };
    }),
  );
}

/** As the window and the partner call it. */
async function inStorage(book, draft) {
  const project = await openProject([]);
  const { call, projectId, add, search } = project;
  let source;
  const adding = await timeMs(async () => (source = await add("source.import", "Book.pdf", book)));
  await add("document.import", "Draft.md", draft);
  await search("indexed");
  const list = (query = "") => call("highlights.list", { projectId, query, limit: 30 });
  const times = {
    "Add the PDF": adding,
    "First list": await timeMs(list),
    List: await medianMs(RUNS, () => list()),
    Search: await medianMs(RUNS, (run) => list(`folio${run} ledger`)),
    "Highlight, then list": await medianMs(RUNS, async (run) => {
      await call("highlight.save", {
        id: `${run}`,
        sourceId: source.id,
        quote: `the ship of ${run}`,
        note: "",
      });
      await list();
    }),
    "The partner's search": await medianMs(RUNS, (run) =>
      call("highlights.search", { projectId, query: `What does folio${run} say of the ledger?`, limit: 30 }),
    ),
  };
  await project.remove();
  return times;
}

async function inWindow(book, draft) {
  const [scribe, browser] = [installScribe(), await launchBrowser()];
  await mustRun(scribe, "add-source", scribe.file("Book.pdf", book));
  await mustRun(scribe, "import", scribe.file("Draft.md", draft));
  await mustRun(scribe, "check");
  const editor = await timedPage(browser);
  const { page } = editor;
  await editor.open(await scribe.serve());
  await untilQuiet();
  const noted = page.locator("mark.noted").first();
  await page.getByRole("button", { name: /, PDF$/ }).click();
  await page.locator(".pdf-words").first().waitFor();
  const painting = await timeMs(() => noted.waitFor());
  await page.getByRole("button", { name: "Show the partner" }).click();
  await page.getByRole("tab", { name: "Evidence" }).click();
  await page.getByLabel("Evidence view").getByText("Highlights").click();
  await page.locator(".highlight-card").first().waitFor();

  await page.locator(".reader-sheets").focus();
  const highlighting = await repeat(RUNS, async (run) => {
    for (let step = 0; step <= run; step++) await page.keyboard.press("Shift+ArrowRight");
    const painted = await page.evaluateHandle(() => ({
      done: new Promise((resolve) => {
        const words = document.querySelector(".pdf-words");
        new MutationObserver(() => resolve(window.stopwatch.painted())).observe(words, {
          childList: true,
          subtree: true,
        });
      }),
    }));
    await editor.press("h");
    return { ms: await painted.evaluate(async ({ done }) => (await done) - window.stopwatch.start) };
  });
  await noted.click();
  await page.keyboard.press("n");
  const noting = await typeKeys(editor, 40);
  await page.getByRole("textbox", { name: "Draft" }).focus();
  const typing = await typeKeys(editor, 40);
  await browser.close();
  await scribe.remove();
  return {
    "From the first page to its highlights": painting,
    "Highlight, until painted": medianOf(highlighting),
    "Key in a note": medianOf(noting),
    "Key in the draft": medianOf(typing),
    "Its CPU": medianOf(typing, "cpuMs"),
  };
}

/** All of the highlights are in one PDF, which is the most that the reader can be asked to paint. */
export default async function highlightsSuite() {
  const [storage, window] = [[], []];
  for (const { highlights, draftWords } of SIZES) {
    // Another seed than the book's, or the checks would be busy with a draft that is all copied.
    const [book, draft] = [markedBook(highlights), generateManuscript(draftWords, 2)];
    const size = { Highlights: highlights, "Words of draft": draftWords };
    storage.push({ ...size, ...(await inStorage(book, draft)) });
    window.push({ ...size, ...(await inWindow(book, draft)) });
  }
  printTable("Highlights in storage, ms", storage);
  printTable("Highlights in the window, with the source and the list on show, ms", window);
}
