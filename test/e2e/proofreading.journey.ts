import { expect, test } from "./fixtures.ts";

test("underlines slips, knows the sources' names, fixes with a click, learns a word and reads footnotes", async ({
  app,
  page,
  scribe,
}) => {
  await scribe.run("add-source", scribe.file("crew.md", "The harpooneer Queequeg came from Kokovoko."));
  await scribe.run(
    "import",
    scribe.file("Notes.md", "Reforms came.[^1]\n\n[^1]: See the *statment* that was anounced."),
    scribe.file("One.md", "It was Queequeg who could of seen the *zorble* of it.\n\nDer Wal schwimmt weit."),
  );
  await app.open();
  const slips = app.draft.locator(".slip");
  await expect(slips).toHaveText(["could of", "zorble"]);
  await expect(page.getByRole("article")).toHaveCount(0);

  await slips.first().click();
  await page.getByRole("menuitem", { name: "could have" }).click();
  await expect(app.draft).toContainText("who could have seen");
  await expect(app.draft).toBeFocused();

  await page.keyboard.press("End");
  for (const _ of "le of it.") await page.keyboard.press("ArrowLeft");
  const learn = page.getByRole("menuitem", { name: "Add to dictionary" });
  // The editor hears of a caret move a moment after the key.
  await expect(async () => {
    await page.keyboard.press("F7");
    await expect(learn).toBeVisible({ timeout: 1_000 });
  }).toPass();
  await learn.click();
  await expect(slips).toHaveCount(0);
  await app.button("Settings").click();
  await page.getByRole("tab", { name: "Spelling" }).click();
  await app.button("Remove zorble").click();
  await expect(page.locator(".slip")).toHaveText(["zorble"]);

  await page.keyboard.press("Escape");
  await app.button("Notes").click();
  const mark = page.getByRole("note");
  await expect(mark).toHaveClass(/slip/);
  await mark.click();
  await expect(app.button("announced")).toBeVisible();
  await app.button("announced").click();
  await expect(page.getByRole("textbox", { name: "Footnote" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(mark).toHaveClass(/slip/);
  await page.keyboard.press("F7");
  await page.getByRole("menuitem", { name: "statement", exact: true }).click();
  await expect(mark).toHaveAttribute("title", "See the *statement* that was announced.");
});
