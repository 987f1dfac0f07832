import { expect, test } from "./fixtures.ts";

const chapter = (name, paragraphs) =>
  Array.from({ length: paragraphs }, (_, index) => `${name} ${index + 1}: the whale rose, and sank.`).join(
    "\n\n",
  );

async function command(page, name) {
  await page.keyboard.press("ControlOrMeta+k");
  await page.getByRole("combobox", { name: "Command or place" }).fill(name);
  await expect(page.getByRole("option").first()).toContainText(name);
  await page.keyboard.press("Enter");
}

test("keeps each document's undo, caret and scroll through renaming, ordering and the trash", async ({
  app,
  page,
  scribe,
}) => {
  await scribe.run("import", scribe.file("Two.md", "Second."), scribe.file("One.md", chapter("Line", 80)));
  await app.open();
  const titles = page.getByRole("region", { name: "Documents" }).getByRole("listitem");
  const line = page.getByText("Line 50:");
  await line.click();
  await page.keyboard.press("End");
  await page.keyboard.type(" Again.");
  const { y } = await line.boundingBox();

  await app.button("Two").click();
  await expect(app.draft).toHaveText("Second.");
  await app.button("One").click();
  await expect(app.draft).toBeFocused();
  expect((await line.boundingBox()).y).toBeCloseTo(y, -1);
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.type(" Thrice.");
  await expect(line).toHaveText("Line 50: the whale rose, and sank. Thrice.");

  await app.button("One").press("F2");
  await page.keyboard.type("Loomings\n");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Loomings");
  await app.button("Loomings").dragTo(app.button("Two"), { targetPosition: { x: 20, y: 2 } });
  await expect(titles).toHaveText(["Loomings", "Two"]);
  await app.button("Loomings").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Move to the trash" }).click();
  await expect(app.draft).toHaveText("Second.");
  await command(page, "Show the trash");
  await app.button("Restore Loomings").click();
  await expect(page.getByText("The trash is empty")).toBeVisible();
  await page.keyboard.press("Escape");
  await command(page, "Loomings");
  await expect(line).toBeVisible();

  await app.restart();
  const lineAgain = page.getByText("Line 50:");
  expect((await lineAgain.boundingBox()).y).toBeCloseTo(y, -1);
  await page.keyboard.type("!");
  await expect(lineAgain).toContainText("Thrice.!");
});

test("finds beyond what is drawn, and undoes a replacement across the project", async ({
  app,
  page,
  scribe,
}) => {
  const long = `${chapter("Line", 3_000)}\n\nThe last *Whale’s* tail.[^1]\n\n[^1]: A whale of a tale.`;
  await scribe.run("import", scribe.file("Short.md", "A whale's eye."), scribe.file("Long.md", long));
  await app.open();
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("whale's");
  await expect(page.locator(".found.current")).toBeInViewport();
  await expect(page.getByText("1 of 1")).toBeVisible();
  await page.getByLabel("Replace with").fill("fish’s");
  await app.button("Replace").click();
  await expect(app.draft.locator("em")).toHaveText("fish’s");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.draft.locator("em")).toHaveText("Whale’s");

  await page.keyboard.press("ControlOrMeta+Shift+f");
  await page.getByRole("textbox", { name: "Find" }).fill("tale");
  await page.getByLabel("Replace with").fill("story");
  await app.button("Replace").click();
  await expect(page.getByRole("note")).toHaveAttribute("title", "A whale of a story.");
  await page.getByRole("textbox", { name: "Find" }).fill("whale");
  await page.getByLabel("Replace with").fill("seal");
  await app.button("Replace all").click();
  await expect(page.getByText("Replaced 3,003 matches in 2 documents.")).toBeVisible();
  await page.getByRole("textbox", { name: "Find" }).fill("seal's");
  await page.getByRole("list", { name: "Matches" }).getByRole("button", { name: "Short" }).click();
  await expect(page.locator(".found.current")).toHaveText("seal's");
  await app.button("Undo").click();
  await expect(app.draft).toHaveText("A whale's eye.");
  await page.getByRole("textbox", { name: "Find" }).fill("seal");
  await expect(page.getByText("0 matches in the project")).toBeVisible();
});

test("opens the sample, mends it from the keyboard, and keeps projects apart", async ({ app, page }) => {
  await app.open();
  await page.getByRole("button", { name: "Open the sample" }).click();
  await expect(page.getByRole("article")).toContainText([
    "64",
    "1871",
    "Meek",
    "1,250",
    "arms",
    "Halvorsen",
    "lighthouse",
    "ratchet",
  ]);
  await page.keyboard.press("F8");
  for (const keys of [
    "Enter",
    "Enter",
    "Shift+Enter",
    "Shift+Enter",
    "Enter",
    "Enter",
    "Shift+Enter",
    "Enter",
  ])
    await page.keyboard.press(`ControlOrMeta+${keys}`);
  await expect(page.getByRole("article")).toHaveCount(0);
  await expect(app.draft).toContainText(
    /64 of.*October 1871.*1,450 pounds.*my arms.*yet Halvorsen seems.*“She climbed/,
  );

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["The *spring* tide turned at noon."], "tides.md"));
    return transfer;
  });
  await app.draft.dispatchEvent("drop", { dataTransfer });
  await expect(app.button("tides, Markdown")).toBeVisible();
  await page.getByLabel("Search the sources").fill("turning");
  await page.getByRole("button", { name: "tide turned" }).click();
  await expect(page.locator(".reader mark")).toContainText(["The", "spring", "tide turned at noon"]);

  await command(page, "New project");
  await page.getByRole("textbox", { name: "Name" }).fill("Whales");
  await page.keyboard.press("Enter");
  await expect(app.button("Project: Whales")).toBeVisible();
  await expect(app.draft).toHaveText("");
  await expect(page.getByText("tide")).toHaveCount(0);
  await command(page, "Move this project to the trash");
  await expect(app.draft).toContainText("October 1871");
});

test("takes right-to-left and composed text, counts it, and remembers how the window was set", async ({
  app,
  page,
}) => {
  await app.open();
  await page.keyboard.type("שלום עולם\n");
  await expect(page.getByRole("region", { name: "Ways to begin" })).toBeHidden();
  await expect(page.getByText("שלום עולם")).toHaveCSS("direction", "rtl");

  await page.keyboard.press("ControlOrMeta+.");
  await expect(page.getByRole("navigation")).toBeHidden();
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "へんかん", selectionStart: 4, selectionEnd: 4 });
  await expect(page.getByText("6 words")).toBeVisible();
  await input.send("Input.insertText", { text: "変換" });
  await expect(app.draft).toHaveText("שלום עולם変換");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+Home");
  await page.getByRole("button", { name: "2 selected · 4 words" }).click();
  await page.getByLabel("Document target").fill("500");
  await page.getByLabel("Project target").pressSequentially("80000");
  await page.keyboard.press("Escape");

  await app.draft.press("End");
  const width = async () => (await page.getByRole("navigation").boundingBox()).width;
  const wider = Math.round(await width()) + 24;
  await page.getByRole("separator", { name: "Width of the library" }).press("ArrowRight");
  await command(page, "Larger text");
  await expect(app.draft).toHaveCSS("font-size", "19px");
  await command(page, "Dark theme");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.saved();
  await page.reload();
  await expect(page.getByText("4 of 500 words")).toBeVisible();
  await expect(app.draft).toHaveCSS("font-size", "19px");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  expect(await width()).toBeCloseTo(wider, -1);
  await page.getByText("4 of 500 words").click();
  await expect(page.getByLabel("Project target")).toHaveValue("80,000");
  await page.getByLabel("Document target").clear();
  await expect(page.getByRole("button", { name: "4 words", exact: true })).toBeVisible();
});
