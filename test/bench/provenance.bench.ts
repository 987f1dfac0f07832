import { installScribe } from "../support/product.ts";
import { generateSource } from "./generated-source.ts";
import { mustRun, printTable, timeMs } from "./measure.ts";
import { seededRandom } from "./planted-errors.ts";
import { launchBrowser, timedPage } from "./timed-page.ts";
import { medianOf, repeat, typeKeys } from "./typing.ts";

const SOURCE_WORDS = 200_000;
const KEYS = 60;

/** Of every four paragraphs, one quotes the source, one copies it and one invents a quotation. */
function withBorrowings(markdown, source, random) {
  const sentences = source.split(/(?<=\.)\s+/);
  const sentence = () => sentences[random(sentences.length)];
  const additions = [
    () => ` Marsh writes: “${sentence()}”`,
    () => ` ${sentence()}`,
    () => ` Marsh adds that “${sentence().slice(0, -1).split(" ").toReversed().join(" ")}”.`,
    () => "",
  ];
  return markdown
    .split(/\n\s*\n/)
    .map((paragraph, index) => (paragraph.length > 200 ? paragraph + additions[index % 4]() : paragraph))
    .join("\n\n");
}

async function timeView(browser, scribe) {
  const editor = await timedPage(browser);
  const { page } = editor;
  await editor.open(await scribe.serve());
  await page.getByRole("button", { name: "Show provenance" }).waitFor();
  await editor.clickMiddle();
  const keysOff = await typeKeys(editor, KEYS);
  const switchOn = await timeMs(async () => {
    await page.getByRole("button", { name: "Provenance view", exact: true }).click();
    await page.locator(".page .provenance").first().waitFor({ state: "attached" });
  });
  await editor.clickMiddle();
  const keysOn = await typeKeys(editor, KEYS);
  const scrolls = await repeat(20, () => editor.scroll(600));
  await page.close();
  return {
    "Switch on": switchOn,
    "Key CPU, off": medianOf(keysOff, "cpuMs"),
    "Key CPU, on": medianOf(keysOn, "cpuMs"),
    "Scroll CPU, on": medianOf(scrolls, "cpuMs"),
  };
}

/** The provenance view and the totals, on a draft that borrows in most paragraphs. */
export default async function provenance({ manuscripts }) {
  const random = seededRandom(9);
  const source = generateSource(SOURCE_WORDS, random);
  const browser = await launchBrowser();
  const rows = [];
  for (const { name, markdown } of manuscripts) {
    const scribe = installScribe();
    await mustRun(scribe, "add-source", scribe.file("Marsh 1911.md", source));
    await mustRun(scribe, "import", scribe.file("Draft.md", withBorrowings(markdown, source, random)));
    const view = await timeView(browser, scribe);
    await scribe.stop();
    rows.push({
      Draft: name,
      ...view,
      "check --totals": await timeMs(() => mustRun(scribe, "check", "--totals")),
    });
    await scribe.remove();
  }
  await browser.close();
  printTable("Provenance, ms", rows);
}
