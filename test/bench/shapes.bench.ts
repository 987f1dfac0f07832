import { busyScribe } from "./busy-scribe.ts";
import { generateManuscript } from "./manuscript.ts";
import { mustRun, printTable } from "./measure.ts";
import { launchBrowser, timedPage } from "./timed-page.ts";
import { keyColumns, medianOf, repeat, typeKeys } from "./typing.ts";

const sentences = generateManuscript(40_000)
  .replaceAll(/\(https.*?\)|[*[\]]/g, "")
  .match(/The [^.]+\./g);
const lines = (count, line) =>
  Array.from({ length: count }, (_, index) => line(sentences[index], index)).join("\n");
const CHAPTER = generateManuscript(2_000);

const SHAPES = {
  "2,000 numbered items": { markdown: lines(2_000, (text) => `1. ${text}`) },
  "2,000 items nested under one": { markdown: `- All\n${lines(2_000, (text) => `  - ${text}`)}` },
  "A 500-row table": {
    markdown: `| No. | Entry |\n| - | - |\n${lines(500, (text, index) => `| ${index} | ${text} |`)}`,
  },
  "2,000 footnotes": {
    markdown: lines(2_000, (text, index) => `${text}[^${index}]\n\n[^${index}]: A note.\n`),
  },
  "300 documents": { markdown: CHAPTER, others: ["import", 300] },
  "1,000 sources": { markdown: CHAPTER, others: ["add-source", 1_000] },
};

async function timeShape(browser, { markdown, others }) {
  const busy = await busyScribe(markdown, async (scribe) => {
    if (!others) return;
    const [command, count] = others;
    await mustRun(
      scribe,
      command,
      ...sentences.slice(0, count).map((text, index) => scribe.file(`Part ${index}.md`, text)),
    );
  });
  const editor = await timedPage(browser);
  try {
    const link = await busy.scribe.serve();
    const open = await editor.open(link);
    await editor.clickMiddle();
    await busy.fillInbox(editor.page);
    await editor.clickMiddle();
    return await busy.whileStreaming(async () => ({
      "Open at launch": open,
      ...keyColumns(await typeKeys(editor, 40)),
      Enter: medianOf(await repeat(5, () => editor.press("Enter"))),
      "Scroll step": medianOf(await repeat(5, () => editor.scroll(400))),
    }));
  } finally {
    await editor.page.close();
    await busy.remove();
  }
}

export default async function shapesSuite() {
  const browser = await launchBrowser();
  const rows = [];
  try {
    for (const [name, shape] of Object.entries(SHAPES))
      rows.push({ Shape: name, ...(await timeShape(browser, shape)) });
  } finally {
    await browser.close();
  }
  printTable("Other shapes, ms", rows);
}
