import { execFileSync, spawnSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { browserOptions } from "../support/browser.ts";
import { installScribe } from "../support/product.ts";
import { median, mustRun, printTable, timeMs } from "./measure.ts";

const ROUNDS = 3;
const MAX_CHARACTERS = 2_000_000;

const EPUB_JOBS = [
  { name: "EPUB import", ours: ["import", "p.epub"], theirs: ["p.epub", "-o", "p.json"] },
  { name: "EPUB as a source", ours: ["add-source", "p.epub"], theirs: ["p.epub", "-t", "gfm", "-o", "p.md"] },
];

/** Whole commands on both sides, taking turns. Both read the Word and EPUB files that pandoc wrote. */
async function besidePandoc(markdown) {
  const hasPandoc = !spawnSync("pandoc", ["--version"]).error;
  const jobs = [
    {
      name: "Markdown import",
      ours: ["import", "Book.md"],
      theirs: ["-f", "gfm", "Book.md", "-o", "p.json"],
    },
    {
      name: "Word export",
      ours: ["export", "--to", "s.docx"],
      theirs: ["-f", "gfm", "Book.md", "-o", "p.docx"],
    },
    { name: "HTML export", ours: ["export", "--to", "s.html"] },
    { name: "PDF export", ours: ["export", "--to", "s.pdf"] },
    {
      name: "Word import",
      ours: ["import", hasPandoc ? "p.docx" : "s.docx"],
      theirs: ["p.docx", "-o", "p.json"],
    },
    ...(hasPandoc ? EPUB_JOBS : []),
  ].map((job) => ({ ...job, ourMs: [], theirMs: [] }));

  for (let round = 0; round < ROUNDS; round++) {
    const scribe = installScribe();
    scribe.file("Book.md", markdown);
    if (hasPandoc)
      execFileSync("pandoc", ["-f", "gfm", "Book.md", "-M", "title=Book", "-o", "p.epub"], {
        cwd: scribe.home,
      });
    for (const { ours, theirs, ourMs, theirMs } of jobs) {
      if (theirs || round === 0) ourMs.push(await timeMs(() => mustRun(scribe, ...ours)));
      if (theirs && hasPandoc)
        theirMs.push(await timeMs(() => execFileSync("pandoc", theirs, { cwd: scribe.home })));
    }
    await scribe.remove();
  }
  return jobs.map(({ name, ourMs, theirMs }) => ({
    Job: name,
    Scribe: median(ourMs),
    pandoc: median(theirMs) ?? "–",
    "Times as fast": theirMs.length > 0 ? median(theirMs) / median(ourMs) : "–",
  }));
}

async function inTheWindow(markdown) {
  const scribe = installScribe();
  const browser = await chromium.launch(browserOptions());
  const page = await browser.newPage();
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  await page.goto(await scribe.serve());
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Import documents").click()]);
  const importMs = await timeMs(async () => {
    await chooser.setFiles(scribe.file("Book.md", markdown));
    await page.getByRole("heading", { name: "Book", exact: true }).waitFor();
  });
  await button("Export").click();
  const exportMs = await timeMs(() =>
    Promise.all([page.waitForEvent("download"), button("Export", page.getByRole("dialog")).click()]),
  );
  await browser.close();
  await scribe.remove();
  return [{ "Markdown import, until it is open": importMs, "Word export": exportMs }];
}

export default async function formats({ manuscripts }) {
  const { name, markdown } =
    manuscripts.findLast((each) => each.markdown.length <= MAX_CHARACTERS) ?? manuscripts[0];
  printTable(`Converting ${name} from the command line, ms`, await besidePandoc(markdown));
  printTable(`Converting ${name} in the window, ms`, await inTheWindow(markdown));
}
