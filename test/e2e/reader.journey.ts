import { body, boundPdf } from "../support/bound-pdf.ts";
import { expect, test } from "./fixtures.ts";

const WORDS = "ferry pier master crossing winter cargo harbour island gale timber mail channel".split(" ");
/** Lines of one length, none like another. */
const filler = (seed, count) =>
  Array.from({ length: count }, (_, line) => {
    const words = Array.from(
      { length: 14 },
      (__, at) => WORDS[(seed * 7 + line * (at + 3) + at * at * seed) % 11],
    );
    return words.join(" ").slice(0, 72).trim();
  });

const SPECIAL = {
  2: { closing: "The board doubted it, and blamed the long years of war and the finan-" },
  3: { opening: "cial panic for the loss of the steamer. Puffins nest on the stack." },
  5: {
    entries: "/MediaBox[0 0 420 595]/Rotate 90",
    opening: "Puffins nest on the stack. This page lies on its side.",
  },
  8: { chapter: "Winter crossings", entries: "/MediaBox[0 0 700 595]" },
};
const LINK = "/Annots[<</Subtype/Link/Rect[0 0 420 595]/A<</S/URI/URI(https://example.invalid/)>>>>]";
const FERRIES = boundPdf(
  Array.from({ length: 12 }, (_, index) => {
    const { opening, closing, ...rest } = SPECIAL[index + 1] ?? {};
    const lines = body([opening, ...filler(index + 1, 36), closing].filter(Boolean));
    const head = { text: "Island Ferries Quarterly", x: 50, y: 565, size: 8 };
    return { lines: [head, ...lines], entries: `/MediaBox[0 0 420 595]${LINK}`, ...rest };
  }),
  "/PageLabels<</Nums[0<</S/D/St 211>>]>>/OpenAction<</S/JavaScript/JS(app.alert\\(1\\))>>",
);

test("reads a PDF on its real pages, and reopens it where it was left", async ({ app, page, scribe }) => {
  await scribe.run("add-source", scribe.file("ferries.pdf", FERRIES));
  const [requests, surprises] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  for (const event of ["dialog", "popup"]) page.on(event, () => surprises.push(event));
  await app.open();
  const reader = page.getByRole("region", { name: "Source", exact: true });
  const sheet = (number) => reader.locator(`[data-page="${number}"]`);
  const pageField = reader.getByRole("textbox", { name: "Go to page" });
  const row = page.getByRole("button", { name: /, PDF$/ });

  await row.click();
  await expect(sheet(1).locator("canvas")).toBeVisible();
  await expect(sheet(12)).toHaveCount(0);
  await expect(pageField).toHaveValue("211");
  await expect(page.getByRole("complementary")).toBeHidden();
  expect((await app.draft.boundingBox()).width).toBeGreaterThan(590);
  await sheet(1).click();

  await page.getByLabel("Search the sources").fill("financial panic");
  await page.getByRole("button", { name: "financial panic" }).first().click();
  await expect(sheet(2).locator("mark").last()).toHaveText(/the finan-?$/);
  await expect(sheet(3).locator("mark")).toHaveText(["cial panic for the loss of the steamer."]);

  await sheet(3).click();
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("puffins");
  await expect(reader.getByRole("search")).toContainText("1 of 2");
  await page.keyboard.press("Enter");
  const match = sheet(5).locator("mark.current");
  await expect(match).toBeInViewport();
  const [word, turned] = [await match.boundingBox(), await sheet(5).boundingBox()];
  expect([word.height > word.width, turned.width > turned.height]).toEqual([true, true]);
  await app.button("Extracted text").click();
  await expect(reader.locator("mark.current")).toBeInViewport();
  await expect(pageField).toHaveValue("215");
  await app.button("Extracted text").click();
  await expect(match).toBeInViewport();
  await page.keyboard.press("Escape");
  await app.draft.click();
  await page.keyboard.press("ControlOrMeta+f");
  await expect(page.getByRole("textbox", { name: "Find", exact: true })).toBeFocused();

  await app.button("Contents").click();
  await app.button("Winter crossings 218").click();
  await expect(pageField).toHaveValue("218");
  await pageField.fill("220");
  await pageField.press("Enter");
  await expect(sheet(10)).toBeInViewport();
  await app.button("Renumber…").click();
  await page.keyboard.type("40\n");
  await expect(pageField).toHaveValue("40");
  const fitted = (await sheet(10).boundingBox()).width;
  await app.button("Zoom in").click();
  await expect.poll(async () => (await sheet(10).boundingBox()).width).toBeGreaterThan(fitted);
  await expect(pageField).toHaveValue("40");
  await app.button("Close the source").click();
  await expect(page.getByRole("complementary")).toBeVisible();

  await app.restart();
  await row.click();
  await expect(sheet(10).locator("canvas")).toBeInViewport();
  expect((await sheet(10).boundingBox()).width).toBeGreaterThan(fitted);
  expect([surprises, requests.filter((url) => url.includes("example.invalid"))]).toEqual([[], []]);
});

test("reads a long text by its contents, and marks the right one of two like passages", async ({
  app,
  page,
  scribe,
}) => {
  const chapter = (name, seed) =>
    `## ${name}\n\n${filler(seed, 600).join(".\n\n")}.\n\nThe lamp was *lit* at dusk.[^${seed}]\n\n`;
  await scribe.run(
    "add-source",
    scribe.file(
      "log.md",
      `${chapter("Outward", 1)}${chapter("Homeward", 2)}[^1]: By the mate.\n\nA missel-\nthrush sang.<sup>[3]</sup>\n`,
    ),
  );
  await app.open();
  const reader = page.getByRole("region", { name: "Source", exact: true });
  await page.getByLabel("Search the sources").fill("lamp dusk");
  await page.getByRole("button", { name: /lamp.*Homeward/ }).click();
  await expect(reader.locator("p", { has: page.locator("mark") })).toHaveText("The lamp was lit at dusk.2");
  await expect(reader.locator("mark").first()).toBeInViewport();
  await expect(reader.getByText("By the mate.")).toBeInViewport();
  await expect(reader.getByText("thrush")).toHaveText("A missel-thrush sang.[3]");
  await reader.locator(".reader-text").press("ControlOrMeta+a");
  expect(await page.evaluate(() => String(getSelection()))).toMatch(/^(?![^]*Upload Sources)[^]*thrush/);

  await app.button("Contents").click();
  await reader.getByRole("button", { name: "Homeward" }).click();
  const heading = reader.getByText("Homeward");
  await expect(heading).toBeInViewport();
  await expect(reader.getByTitle("By the mate.")).toBeInViewport();
  await page.setViewportSize({ width: 1700, height: 860 });
  await expect(heading).toBeInViewport();
  await app.button("Close the source").click();
  await page.getByLabel("Search the sources").clear();
  await page.getByRole("button", { name: /, Markdown$/ }).click();
  await expect(heading).toBeInViewport();
});
