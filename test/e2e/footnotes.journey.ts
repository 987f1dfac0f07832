import { expect, test } from "./fixtures.ts";

test("footnotes are written in place, number themselves and survive a restart", async ({ app, page }) => {
  await app.open();
  const note = page.getByRole("textbox", { name: "Footnote" });
  const write = async (text) => {
    await expect(note).toBeFocused();
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
    await expect(app.draft).toBeFocused();
  };
  const expectNotes = async (...texts) => {
    await expect(page.getByRole("note")).toHaveCount(texts.length);
    for (const [index, text] of texts.entries())
      await expect(page.getByLabel(`Footnote ${index + 1}`)).toHaveAttribute("title", text);
  };

  await page.keyboard.type("Whales sing. /footn");
  await page.getByRole("option", { name: "Footnote" }).click();
  await write("Payne, *Songs*.");
  await app.draft.getByText("Whales").click({ position: { x: 1, y: 12 } });
  await page.keyboard.type("Some");
  await page.keyboard.press("ControlOrMeta+Alt+f");
  await write("Not all.");
  await expectNotes("Not all.", "Payne, *Songs*.");

  await page.keyboard.press("Backspace");
  await expectNotes("Payne, *Songs*.");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+Alt+f");
  await write("");
  await page.getByLabel("Footnote 2").click();
  await write(" 1970.");

  await app.saved();
  await app.restart();
  await expectNotes("Not all.", "Payne, *Songs*. 1970.");
});

test("a footnote opens at its mark, far down a scrolled page", async ({ app, page, scribe }) => {
  await scribe.run("import", scribe.file("Long.md", `${"A line.\n\n".repeat(60)}The last line.`));
  await app.open();
  await page.keyboard.press("ControlOrMeta+End");
  await expect(app.draft.getByText("The last line.")).toBeInViewport();
  await page.keyboard.press("ControlOrMeta+Alt+f");
  const note = page.getByRole("textbox", { name: "Footnote" });
  await expect(note).toBeFocused();
  const mark = await page.getByRole("note").boundingBox();
  await expect(async () => {
    const field = await note.boundingBox();
    expect(Math.abs(field.x + field.width / 2 - mark.x)).toBeLessThan(20);
    expect(Math.abs(field.y - mark.y)).toBeLessThan(120);
  }).toPass();
});

test("history names a change that is only a note, and alignment is offered only in a table", async ({
  app,
  page,
  scribe,
}) => {
  await scribe.run("import", scribe.file("One.md", "Whales\n\n| Seals |\n| - |\n| Many |"));
  await app.open();
  await app.draft.getByText("Whales").click();
  await page.keyboard.press("End");
  await page.keyboard.press("ControlOrMeta+Alt+f");
  await page.getByRole("textbox", { name: "Footnote" }).fill("Some.");
  await page.keyboard.press("Enter");
  await app.button("History").click();
  await expect(page.getByRole("dialog")).toContainText("Whales [note: Some.]");
  await app.button("Close").click();

  const centre = page.getByRole("button", { name: "Align text center" });
  await app.draft.getByText("Many").dblclick({ position: { x: 5, y: 10 } });
  await expect(centre).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await app.draft.getByText("Whales").dblclick({ position: { x: 5, y: 10 } });
  await expect(app.button("Bold")).toBeVisible();
  await expect(centre).toBeHidden();

  // A document that is left with the pointer on its table, and a menu open, comes back.
  await app.draft.getByText("Many").hover();
  await page.keyboard.type("/");
  await expect(page.getByRole("listbox")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+Alt+n");
  await expect(app.draft).not.toContainText("Many");
  await app.button("One").click();
  await expect(app.draft).toContainText("Many");
  await expect(page.getByRole("listbox")).toBeHidden();
});
