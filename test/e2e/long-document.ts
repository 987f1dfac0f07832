import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./fixtures.ts";

const PROSE = "The tide went out over the flats and the boats lay down on their sides to wait for it. ";

/** Paragraphs of uneven length, each opening with its own number. */
export const paragraphs = (from, to) =>
  Array.from(
    { length: to - from + 1 },
    (_, at) => `P${from + at}. ${PROSE.repeat(1 + ((from + at) % 5)).trim()}`,
  );

export const markdownOf = (...blocks) => `${blocks.flat().join("\n\n")}\n`;

/** A long document in the window, as a writer moves about in it. */
export async function openLongDocument({ app, page, scribe }, markdown) {
  await scribe.run("import", scribe.file("Book.md", markdown));
  await app.open();
  const scroller = page.locator(".page");
  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const book = {
    frames,
    gaps: page.locator(".page-gap"),
    paragraph: (number) => app.draft.getByText(new RegExp(`^\\S*P${number}\\. `)),
    scrollTop: () => scroller.evaluate((element) => element.scrollTop),
    async scrollBy(pixels) {
      await scroller.evaluate((element, by) => element.scrollBy(0, by), pixels);
      await frames();
    },
    /** By the scrollbar: the caret stays behind. */
    async scrollTo(locator, stepPx = 1_500) {
      while ((await locator.count()) === 0) await book.scrollBy(stepPx);
      await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
      await frames();
    },
    async pointAtStartOf(locator) {
      const { x, y } = await locator.boundingBox();
      await page.mouse.move(x + 1, y + 12, { steps: 2 });
    },
    /** The browser tells of a caret move a moment later, and a test types faster than that. */
    async press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await page.evaluate(() => document.dispatchEvent(new Event("selectionchange")));
      }
    },
    async clickStartOf(locator, modifiers = []) {
      await locator.click({ position: { x: 1, y: 12 }, modifiers });
      await frames();
    },
    caret: () =>
      page.evaluate(() => {
        const { focusNode } = getSelection();
        const line = (focusNode.parentElement ?? focusNode).closest(".bn-block-content");
        const [box, sight] = [line, document.querySelector(".page")].map((each) =>
          each.getBoundingClientRect(),
        );
        return {
          paragraph: Number(/P(\d+)/.exec(line.textContent)?.[1]),
          isInSight: box.bottom > sight.top && box.top < sight.bottom,
        };
      }),
    /** What is on disk, once Scribe has been closed. */
    async saved() {
      await app.saved();
      await page.goto("about:blank");
      await scribe.stop();
      expect((await scribe.run("export", "--to", "saved.md")).stderr).toBe("");
      return readFileSync(join(scribe.home, "saved.md"), "utf8");
    },
  };
  await expect(book.gaps.first()).toBeAttached();
  return book;
}
