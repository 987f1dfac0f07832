// npm run bench -- pdf-text --manuscript BOOK.md
// It typesets with pdflatex and soffice, and compares with pdftotext, if they are installed.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findQuotation } from "../../domain/evidence/quotation.ts";
import { joinPassages, passageAt, sourcePassages } from "../../domain/evidence/source-passages.ts";
import { printedPage } from "../../domain/library/source/page-numbering.ts";
import { browserOptions } from "../support/browser.ts";
import { installScribe } from "../support/product.ts";
import { openProject } from "./evidence-project.ts";
import { markerOf } from "./marked-on-pages.ts";
import { median, mustRun, printTable, timeMs } from "./measure.ts";
import { articlesOf } from "./typeset/articles.ts";
import { PROGRAMS } from "./typeset/programs.ts";

const MAX_ARTICLES = 18;
const ROUNDS = 3;
const BOOK_PAGES = 1_000;

const isInstalled = (command) => !command || !spawnSync(command, ["--version"]).error;
const lettersOf = (text) => text.normalize("NFKC").replace(/\P{L}/gu, "");
const pagesIn = (pdf) => Number(/\/Pages\s*\/Count (\d+)/.exec(pdf.toString("latin1"))[1]);
const count = (items, test) => `${items.filter(test).length} of ${items.length}`;

/** The page on which a sentence begins, as Poppler reads the file. Undefined unless that is beyond doubt. */
function pageFinder(pdf) {
  if (!isInstalled("pdftotext")) return () => undefined;
  const pages = String(execFileSync("pdftotext", ["-raw", "-q", "-", "-"], { input: pdf }))
    .split("\f")
    .map(lettersOf);
  return (sentence) => {
    const opening = lettersOf(sentence).slice(0, 25);
    const found = pages.flatMap((page, index) => (page.includes(opening) ? index + 1 : []));
    return found.length === 1 && opening.length === 25 ? found[0] : undefined;
  };
}

async function measure(project, article, name, pdf) {
  const source = await project.add("source.import", `${name}.pdf`, pdf);
  const { parts } = await project.call("source.map", { sourceId: source.id });
  let markdown = "";
  for (const index of parts.keys())
    markdown += (await project.call("source.readPart", { sourceId: source.id, index })).markdown;
  const passages = [...sourcePassages(markdown)];
  const [text, pageOf] = [joinPassages(passages), pageFinder(pdf)];
  const marked = await markerOf(pdf, passages);
  const printedOn = (page) => String(article.firstPage + page - 1);
  const sentences = article.blocks
    .flatMap((block) => block.sentences ?? [])
    .flatMap((sentence) => [sentence.text, ...sentence.note])
    .map((quote) => {
      const [span, page] = [findQuotation(text, quote), pageOf(quote)];
      const cited = span && printedPage(source, passageAt(passages, span.from).page);
      const isMarked = span && lettersOf(marked(span).join("")) === lettersOf(quote);
      return {
        quote,
        isMarked,
        isVerified: Boolean(span),
        isPlaced: span && page && cited === printedOn(page),
        page,
      };
    });
  const pages = Array.from({ length: source.details.pageCount }, (_, index) => index + 1);
  return {
    name,
    program: article.program,
    sentences,
    hasTitle: source.details.title === article.title,
    pages: pages.map((page) => printedPage(source, page) === printedOn(page)),
  };
}

async function accuracy(articles, folder) {
  const project = await openProject([]);
  const results = [];
  for (const [number, article] of articles.entries()) {
    const { command, typeset } = PROGRAMS[article.program];
    if (isInstalled(command))
      results.push(await measure(project, article, `a${number}`, typeset(article, folder)));
  }
  const quoted = ({ quote }) => (/[“”]/.test(quote) ? `> ${quote}` : `The author writes: “${quote}”`);
  const cards = await project.check(
    Object.fromEntries(results.map(({ name, sentences }) => [name, sentences.map(quoted).join("\n\n")])),
  );
  const groups = { ...Object.groupBy(results, ({ program }) => program), All: results };
  return Object.entries(groups).map(([program, some]) => {
    const sentences = some.flatMap((each) => each.sentences);
    return {
      "Typeset by": program,
      "Sentences verified": count(sentences, ({ isVerified }) => isVerified),
      Flagged: some.flatMap(({ name }) => cards[name] ?? []).length,
      "Cited to the right page": count(
        sentences.filter(({ isVerified, page }) => isVerified && page),
        ({ isPlaced }) => isPlaced,
      ),
      "Marked on the real pages": count(
        sentences.filter(({ isVerified }) => isVerified),
        ({ isMarked }) => isMarked,
      ),
      "Pages numbered rightly": count(
        some.flatMap(({ pages }) => pages),
        Boolean,
      ),
      Titles: count(some, ({ hasTitle }) => hasTitle),
    };
  });
}

async function inTheWindow(pdf) {
  const scribe = installScribe();
  const browser = await chromium.launch(browserOptions());
  const page = await browser.newPage();
  await page.goto(await scribe.serve());
  const upload = page.getByRole("button", { name: "Upload Sources" }).first();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), upload.click()]);
  const ms = await timeMs(async () => {
    await chooser.setFiles(scribe.file("Book.pdf", pdf));
    await page.getByText("Observations of the").first().waitFor({ timeout: 300_000 });
  });
  await browser.close();
  await scribe.remove();
  return ms;
}

/** Whole commands on both sides, taking turns. */
async function besidePoppler(pdf) {
  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const scribe = installScribe();
    const path = scribe.file("Book.pdf", pdf);
    ours.push(await timeMs(() => mustRun(scribe, "add-source", path)));
    if (isInstalled("pdftotext")) theirs.push(await timeMs(() => execFileSync("pdftotext", ["-q", path])));
    await scribe.remove();
  }
  return {
    Pages: pagesIn(pdf),
    "scribe add-source": median(ours),
    pdftotext: median(theirs) ?? "–",
    "In the window": await inTheWindow(pdf),
  };
}

export default async function pdfText({ manuscripts }) {
  const { name, markdown } = manuscripts.find((each) => each.markdown.length > 500_000) ?? manuscripts.at(-1);
  const articles = articlesOf(markdown, MAX_ARTICLES);
  if (articles.length === 0) return console.log("\npdf-text needs a longer text.");
  const folder = mkdtempSync(join(tmpdir(), "scribe-typeset-"));
  printTable(`Articles typeset from ${name}`, await accuracy(articles, folder));
  rmSync(folder, { recursive: true });

  const article = { ...articles[0], columns: 1, size: 11 };
  const blocks = articles.flatMap((each) => each.blocks);
  const short = PROGRAMS.Typst.typeset(article);
  const repeats = Math.ceil(BOOK_PAGES / pagesIn(short));
  const book = Array.from(
    { length: repeats * article.blocks.length },
    (_, index) => blocks[index % blocks.length],
  );
  printTable("Adding a PDF, ms", [
    await besidePoppler(short),
    await besidePoppler(PROGRAMS.Typst.typeset({ ...article, blocks: book })),
  ]);
}
