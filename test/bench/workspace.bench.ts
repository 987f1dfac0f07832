import { chromium } from "@playwright/test";
import { browserOptions } from "../support/browser.ts";
import { installScribe } from "../support/product.ts";
import { generateManuscript } from "./manuscript.ts";
import { median, mustRun, printTable, untilQuiet } from "./measure.ts";

const [DOCUMENTS, SOURCES, HEADINGS] = [300, 1_000, 500];
/** Only the last paragraph of the project has these, so a search for one reads everything. */
const RARE_WORDS = ["Ahab", "Ishmael", "Queequeg", "Starbuck", "Tashtego"];
const ENDING = `\n${RARE_WORDS.join(" ")}\n`;

/** From the last key, input or click of `act` to the frame after an element has come to hold the text. */
async function untilShown(page, selector, text, act) {
  await page.evaluate(
    ([wanted, words]) => {
      let start;
      for (const type of ["keydown", "input", "click"])
        addEventListener(type, (event) => (start = event.timeStamp), true);
      window.shown = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`${wanted} never showed "${words}".`)), 30_000);
        const observer = new MutationObserver(() => {
          if (!start || !document.querySelector(wanted)?.textContent.includes(words)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(document.body, {
          subtree: true,
          childList: true,
          characterData: true,
          attributes: true,
        });
      });
    },
    [selector, text],
  );
  await act();
  return page.evaluate(() => window.shown);
}

async function inWindow(browser, documents, sources, measure) {
  const scribe = installScribe();
  await mustRun(
    scribe,
    "import",
    ...documents.map((text, index) => scribe.file(`Part ${index + 1}.md`, text)),
  );
  if (sources.length > 0)
    await mustRun(
      scribe,
      "add-source",
      ...sources.map((text, index) => scribe.file(`Paper ${index + 1}.md`, text)),
    );
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(await scribe.serve());
  await page.locator(".bn-editor:focus").waitFor();
  const row = await measure(page);
  await page.close();
  await scribe.remove();
  return row;
}

async function measureFind(page) {
  const find = (word) =>
    untilShown(page, ".match-list mark", word, () => page.locator(".find-bar input").first().fill(word));
  const opening = await untilShown(page, ".find-bar", "Replace", () =>
    page.keyboard.press("ControlOrMeta+Shift+f"),
  );
  const first = await find("The");
  const firstRare = await find(RARE_WORDS[0]);
  const [rare, common] = [[], []];
  for (const word of RARE_WORDS.slice(1)) {
    common.push(await find("The"));
    rare.push(await find(word));
  }
  await find("Chapter");
  const replacing = await untilShown(page, ".find-bar", "Replaced", () =>
    page.getByText("Replace all", { exact: true }).click(),
  );
  return {
    "Open find": opening,
    "First search": first,
    "First rare word": firstRare,
    "Rare word": median(rare),
    "Common word": median(common),
    "Replace all": replacing,
  };
}

/** Pi, the checks and the proofreader all load in the seconds after a launch. */
const onceSettled = (measure) => async (page) => {
  await untilQuiet();
  return measure(page);
};

async function measureLists(page) {
  const row = (name) => page.locator(".library-row", { hasText: new RegExp(`^${name}$`) });
  const times = {
    "Filter the sources": await untilShown(page, "[aria-label=Sources] li", "Paper 777", () =>
      page.getByLabel("Search the sources").fill("777"),
    ),
    "Open the palette": await untilShown(page, ".palette", "Find", () =>
      page.keyboard.press("ControlOrMeta+k"),
    ),
    "Search the palette": await untilShown(page, ".palette [role=option]", "Part 150", () =>
      page.keyboard.insertText("Part 150"),
    ),
    "Open a document": await untilShown(page, ".frame-title", "Part 150", () => page.keyboard.press("Enter")),
  };
  await row(`Part ${DOCUMENTS - 1}`).focus();
  const move = await untilShown(page, "[aria-label=Documents] li:last-child", `Part ${DOCUMENTS - 1}`, () =>
    page.keyboard.press("Alt+ArrowDown"),
  );
  return { ...times, "Move a document": move };
}

/** Cuts between paragraphs. */
function inParts(markdown, count) {
  const paragraphs = markdown.split("\n\n");
  const size = Math.ceil(paragraphs.length / count);
  return Array.from({ length: Math.ceil(paragraphs.length / size) }, (_, part) =>
    paragraphs.slice(part * size, (part + 1) * size).join("\n\n"),
  );
}

export default async function workspaceSuite({ manuscripts }) {
  const { name, markdown } = manuscripts.at(-1);
  const browser = await chromium.launch(browserOptions());
  const chapters = [...inParts(markdown + ENDING, DOCUMENTS - 1), "The open page."];
  printTable(`Find in a project of ${name}, ms to the painted result`, [
    {
      Shape: "One document",
      ...(await inWindow(browser, [markdown + ENDING], [], onceSettled(measureFind))),
    },
    {
      Shape: `${chapters.length} documents`,
      ...(await inWindow(browser, chapters, [], onceSettled(measureFind))),
    },
    {
      Shape: "One document, just launched",
      ...(await inWindow(browser, [markdown + ENDING], [], measureFind)),
    },
  ]);

  const short = (count) => Array.from({ length: count }, (_, index) => generateManuscript(60, index + 1));
  const outlined = Array.from({ length: HEADINGS }, (_, index) => `## Section ${index + 1}\n\nText.`).join(
    "\n\n",
  );
  printTable(
    `With ${DOCUMENTS} documents, ${SOURCES} sources and ${HEADINGS} headings, ms to the painted result`,
    [await inWindow(browser, [...short(DOCUMENTS - 1), outlined], short(SOURCES), onceSettled(measureLists))],
  );
  await browser.close();
}
