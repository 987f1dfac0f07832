import { firstCycle } from "../support/scripted-model.ts";
import { expect, test } from "./fixtures.ts";
import { markdownOf, openLongDocument, paragraphs } from "./long-document.ts";

const BOOK = markdownOf(paragraphs(1, 400));
const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("types, composes, undoes and drags a block, far from where the caret was", async ({
  app,
  page,
  scribe,
}) => {
  const book = await openLongDocument({ app, page, scribe }, BOOK);
  await book.scrollTo(book.paragraph(60));
  await book.clickStartOf(book.paragraph(60));
  await book.scrollBy(20_000);
  await page.keyboard.type("Back:");
  await expect(book.paragraph(60)).toBeInViewport();

  const devtools = await page.context().newCDPSession(page);
  const compose = (text) =>
    devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await compose("へん");
  await book.scrollBy(9_000);
  await compose("へんかん");
  await devtools.send("Input.insertText", { text: "変換" });
  await expect(book.paragraph(60)).toContainText("Back:変換P60. ");

  await book.scrollTo(book.paragraph(200));
  await book.clickStartOf(book.paragraph(200));
  await page.keyboard.type("Oops");
  await book.scrollTo(book.paragraph(300));
  await book.clickStartOf(book.paragraph(300));
  await expect(book.paragraph(200)).not.toBeAttached();
  await book.press("ControlOrMeta+z");
  await expect(book.paragraph(200)).toBeInViewport();

  await book.frames();
  await book.pointAtStartOf(book.paragraph(200));
  const handle = await page.locator(".bn-side-menu [draggable=true]").boundingBox();
  await page.mouse.move(handle.x + handle.width / 2, handle.y + handle.height / 2);
  await page.mouse.down();
  await book.pointAtStartOf(book.paragraph(201));
  await book.scrollTo(book.paragraph(260));
  const { x, y } = await book.paragraph(260).boundingBox();
  await page.mouse.move(x + 60, y - 2, { steps: 3 });
  await page.mouse.up();

  const moved = markdownOf(
    paragraphs(1, 199),
    paragraphs(201, 259),
    paragraphs(200, 200),
    paragraphs(260, 400),
  );
  expect(await book.saved()).toBe(moved.replace("P60.", "Back:変換P60."));
});

test("selects across what is not drawn, and copies, deletes and pastes all of it", async ({
  app,
  page,
  scribe,
}) => {
  const book = await openLongDocument({ app, page, scribe }, BOOK);
  const clipboard = async () => (await page.evaluate(() => navigator.clipboard.readText())).match(/P\d+/g);

  await book.pointAtStartOf(book.paragraph(2));
  await page.mouse.down();
  await book.pointAtStartOf(book.paragraph(3));
  await book.scrollTo(book.paragraph(42));
  await book.pointAtStartOf(book.paragraph(42));
  await page.mouse.up();
  await book.frames();
  await expect(book.paragraph(20)).not.toBeAttached();
  await book.press("ControlOrMeta+c");
  expect(await clipboard()).toHaveLength(40);
  await page.keyboard.type("Cut:");

  await book.scrollTo(book.paragraph(70));
  await book.clickStartOf(book.paragraph(70));
  await book.scrollTo(book.paragraph(110));
  await book.clickStartOf(book.paragraph(110), ["Shift"]);
  await book.press("Backspace");

  // The browser's own commands change the page behind ProseMirror's back, with a gap in the middle.
  await book.scrollTo(book.paragraph(150));
  await book.clickStartOf(book.paragraph(150));
  await book.scrollTo(book.paragraph(190));
  await book.clickStartOf(book.paragraph(190), ["Shift"]);
  await page.evaluate(() => document.execCommand("underline"));

  await book.press("ControlOrMeta+a", "ControlOrMeta+a", "ControlOrMeta+c");
  expect(await clipboard()).toHaveLength(320);
  await book.press("Delete");
  await expect(page.getByText("0 words")).toBeVisible();
  await book.press("ControlOrMeta+v");
  await expect(book.paragraph(400)).toBeInViewport();
  await expect(book.paragraph(200)).not.toBeAttached();

  const kept = markdownOf(paragraphs(1, 1), paragraphs(42, 69), paragraphs(110, 400));
  expect(await book.saved()).toBe(kept.replace("P42.", "Cut:P42."));
});

test("pages and jumps by the keys of each platform, and scrolls without a jolt", async ({
  app,
  page,
  scribe,
}) => {
  const book = await openLongDocument({ app, page, scribe }, BOOK);
  await book.press("Control+End");
  expect(await book.caret()).toEqual({ paragraph: 400, isInSight: true });
  await book.press("PageUp", "PageUp", "PageUp", "PageUp");
  const paged = await book.caret();
  expect(paged).toEqual({ paragraph: expect.closeTo(380, -1.3), isInSight: true });
  await book.press(...Array(40).fill("ArrowUp"));
  expect(await book.caret()).toEqual({
    paragraph: expect.closeTo(paged.paragraph - 10, -1),
    isInSight: true,
  });

  // Upwards, estimated heights above the text in sight give way to true ones.
  for (let step = 0; step < 15; step++) {
    const line = await page.evaluateHandle(() =>
      [...document.querySelectorAll(".bn-inline-content")].find(
        (each) => each.getBoundingClientRect().top > 50,
      ),
    );
    const top = () => line.evaluate((element) => element.getBoundingClientRect().top);
    const before = await top();
    await book.scrollBy(-450);
    expect(Math.abs((await top()) - before - 450)).toBeLessThan(1.5);
  }

  await page.evaluate(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  await book.press("Meta+ArrowUp");
  expect(await book.caret()).toEqual({ paragraph: 1, isInSight: true });
  await book.press("PageDown", "PageDown");
  expect(await book.caret()).toEqual({ paragraph: 1, isInSight: false });
  await book.press("End");
  await expect(book.paragraph(400)).toBeInViewport();
  await book.press("Home");
  await expect(book.paragraph(1)).toBeInViewport();
  await book.press("Shift+PageDown");
  expect(await book.caret()).toEqual({ paragraph: expect.closeTo(6, -0.8), isInSight: true });
  await book.press("Meta+ArrowUp", "Shift+End", "Backspace");
  await expect(page.getByText("0 words")).toBeVisible();
});

test("finds its way to lists, notes, tables, images and suggestions that are not drawn", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  const remark = {
    kind: "edit",
    title: "Tense",
    quote: "P2. The tide went",
    replacement: "P2. The tide goes",
  };
  await withModel(firstCycle([["read_document"]], [["create_suggestion", remark]]));
  scribe.file("dot.png", Buffer.from(PIXEL, "base64"));
  const list = Array.from({ length: 300 }, (_, at) => `${at + 5}. Item ${at + 5}.[^${at}]`).join("\n");
  const notes = Array.from({ length: 300 }, (_, at) => `[^${at}]: Note.`);
  const table = "| Port | Tide |\n| - | - |\n| Leith | neap |";
  const markdown = markdownOf(
    paragraphs(1, 100),
    list,
    paragraphs(101, 150),
    "## Tables",
    table,
    "![A dot](dot.png)",
    paragraphs(151, 200),
    notes,
  );
  const book = await openLongDocument({ app, page, scribe }, markdown);
  await app.button("Start Agent").click();
  await expect(app.card(remark.title)).toBeVisible();

  const item = app.draft.locator("[data-content-type=numberedListItem]", { hasText: "Item 290." });
  await book.press("ControlOrMeta+f");
  await page.keyboard.type("Item 290");
  await expect(item).toBeInViewport();
  await expect(item).toHaveAttribute("data-index", "290");
  await expect(item.getByLabel("Footnote 286")).toBeVisible();
  await book.press("Escape", "ArrowLeft", "ArrowLeft", "Enter");
  await expect(item).toHaveAttribute("data-index", "291");

  await app.button("Tables").click();
  await expect(app.draft.getByRole("img", { name: "A dot" })).toBeInViewport();
  await book.clickStartOf(app.draft.getByText("Leith"));
  await book.scrollBy(-9_000);
  await book.press("Tab");
  await page.keyboard.type("spring");
  await expect(app.draft.getByRole("row").last()).toHaveText("Leithspring");
  await expect(app.draft.getByRole("row").last()).toBeInViewport();

  await expect(book.paragraph(2)).not.toBeAttached();
  await app.card(remark.title).getByRole("button", { name: remark.title }).click();
  await expect(app.draft.locator(".added-words")).toBeInViewport();
  await book.scrollBy(30_000);
  await app.button("Accept").click();
  expect(await book.saved()).toMatch(/P2\. The tide goes out[^]*Leith \| spring/);
});

test("saves the same after random edits, windowed or in screen reader mode", async ({
  app,
  page,
  scribe,
}) => {
  const sections = [1, 2, 3, 4].map((part) => [
    `## Part ${part}`,
    "1. One\n2. Two",
    ...paragraphs(part * 100, part * 100 + 69),
  ]);
  const markdown = markdownOf(sections.flat());
  const keys =
    "a b Enter Enter Backspace Delete Tab Shift+Tab ArrowUp ArrowDown ArrowLeft Shift+ArrowDown Shift+ArrowUp ControlOrMeta+b ControlOrMeta+z ControlOrMeta+Shift+z ControlOrMeta+Shift+ArrowDown Control+Home Control+End".split(
      " ",
    );
  // Undo groups edits by the time between them.
  await page.clock.setFixedTime(0xffff_ffff);

  async function editAtRandom(book) {
    let state = Number(process.env.SEED ?? 1851);
    const random = (below) => (state = (state * 48_271) % 2_147_483_647) % below;
    const headings = page.getByRole("region", { name: "Outline" }).getByRole("listitem");
    for (let step = 0; step < 80; step++) {
      if (step % 20 === 0) {
        await app.saved();
        await headings.nth(random(await headings.count())).click();
        await book.press("ArrowDown", "ArrowDown");
      }
      if (random(6) === 0) await book.scrollBy(random(40_000) - 20_000);
      await book.press(keys[random(keys.length)]);
    }
    return book.saved();
  }

  const windowed = await editAtRandom(await openLongDocument({ app, page, scribe }, markdown));
  const book = await openLongDocument({ app, page, scribe }, markdown);
  await app.button("Settings").click();
  await page.getByRole("tab", { name: "Accessibility" }).click();
  await page.getByRole("radio", { name: "On", exact: true }).check();
  await book.press("Escape");
  await expect(app.draft.getByText(/^P\d+\. /)).toHaveCount(280);
  expect(await editAtRandom(book)).toBe(windowed);
  expect(windowed).not.toBe(markdown);
});
