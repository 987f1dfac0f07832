import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { diffArrays } from "diff";
import { sourcePassages } from "../../domain/evidence/source-passages.ts";
import { installScribe } from "../support/product.ts";
import { printed, scannedPdf } from "../support/scanned-files.ts";
import { mustRun, printTable, timeMs, untilQuiet } from "./measure.ts";
import { launchBrowser, timedPage } from "./timed-page.ts";
import { keyColumns, typeKeys } from "./typing.ts";

const ESSAY = new URL("../../experience/sample/documents/The Bell at Orrow Sound.md", import.meta.url);
/** A5 at 200 dots to the inch, in type of 10 points. */
const PAGE = { width: 1166, height: 1654, margin: 130, gutter: 50, size: 28, leading: 37 };
const SETTINGS = [
  { name: "One column", columns: 1, degrees: 0 },
  { name: "One column, skewed by 1°", columns: 1, degrees: 1 },
  { name: "Two columns", columns: 2, degrees: 0 },
  { name: "Two columns, skewed by 2°", columns: 2, degrees: -2 },
];
const [PAGES, FIRST_PAGE, KEYS] = [2, 213, 100];

const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** Pages with a running head and a number, and the text that fitted on them. */
function scanOf(prose, { columns, degrees }, count) {
  const { width, height, margin, gutter, size, leading } = PAGE;
  const measure = (width - 2 * margin - (columns - 1) * gutter) / columns;
  const set = [];
  const next = () => prose[set.length % prose.length];
  const pages = Array.from({ length: count }, (_, page) =>
    printed(width, height, size, (pen) => {
      pen.translate(width / 2, height / 2);
      pen.rotate((degrees * Math.PI) / 180);
      pen.translate(-width / 2, -height / 2);
      pen.fillText("A Journal of the Sea", margin, 100);
      pen.fillText(String(FIRST_PAGE + page), width - margin - 45, 100);
      for (let column = 0; column < columns; column++)
        for (let y = 200; y < height - margin; y += leading) {
          let line = "";
          while (!line || pen.measureText(line + next()).width <= measure)
            line += `${set[set.push(next()) - 1]} `;
          pen.fillText(line, margin + column * (measure + gutter), y);
        }
    }),
  );
  return { pdf: scannedPdf(pages.map((picture) => ({ picture }))), words: wordsOf(set.join(" ")) };
}

async function accuracyOf(prose, setting) {
  const scribe = installScribe();
  const { pdf, words } = scanOf(prose, setting, PAGES);
  const ms = await timeMs(() => mustRun(scribe, "add-source", scribe.file("scan.pdf", pdf)));
  const folder = join(scribe.dataFolder, "projects", "default-project", "sources");
  const passages = [...sourcePassages(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"))];
  const changes = diffArrays(words, wordsOf(passages.map(({ text }) => text).join("")));
  const total = (isCounted) => changes.filter(isCounted).reduce((sum, { count }) => sum + count, 0);
  const found = JSON.parse((await mustRun(scribe, "search", words.slice(0, 12).join(" "), "--json")).stdout);
  await scribe.remove();
  return {
    Pages: setting.name,
    Words: words.length,
    "Right and in order": total(({ added, removed }) => !added && !removed),
    "Wrong or extra": total(({ added }) => added),
    "Printed page": found.passages[0]?.printedPage ?? "unknown",
    "ms a page": ms / PAGES,
  };
}

async function typingWhileRecognising(markdown, prose) {
  const [scribe, browser] = [installScribe(), await launchBrowser()];
  await mustRun(scribe, "import", scribe.file("Book.md", markdown));
  const editor = await timedPage(browser);
  const { page } = editor;
  await editor.open(await scribe.serve());
  await editor.clickMiddle();
  await untilQuiet();
  const idle = await typeKeys(editor, KEYS);

  const scan = scribe.file("scan.pdf", scanOf(prose, SETTINGS[0], 20).pdf);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Upload Sources" }).click(),
  ]);
  const progress = page.getByRole("status").filter({ hasText: "Recognising" });
  const addingMs = await timeMs(() => Promise.all([chooser.setFiles(scan), progress.waitFor()]));
  await progress.filter({ hasText: "page 2" }).waitFor({ timeout: 600_000 });
  await editor.clickMiddle();
  const busy = await typeKeys(editor, KEYS);
  const cancellingMs = await timeMs(async () => {
    await progress.getByText("Cancel").click();
    await progress.waitFor({ state: "detached" });
  });
  await browser.close();
  await scribe.remove();
  return {
    typing: [
      { While: "Idle", ...keyColumns(idle) },
      { While: "Recognising", ...keyColumns(busy) },
    ],
    actions: [{ "Add, until it is listed": addingMs, Cancel: cancellingMs }],
  };
}

export default async function scans({ options, manuscripts }) {
  const text = [...sourcePassages(readFileSync(options.source ?? ESSAY, "utf8"))].map(
    (passage) => passage.text,
  );
  const prose = text.join("").split(/\s+/).filter(Boolean);
  const rows = [];
  // Each setting has another part of a long text.
  for (const [index, setting] of SETTINGS.entries())
    rows.push(
      await accuracyOf(prose.slice(Math.floor((index * prose.length) / (2 * SETTINGS.length))), setting),
    );
  printTable("Recognising scans of known text from the command line", rows);

  const { name, markdown } = manuscripts.at(-1);
  const { typing, actions } = await typingWhileRecognising(markdown, prose);
  printTable(`Typing in ${name}, ms`, typing);
  printTable("A scan of 20 pages in the window, ms", actions);
}
