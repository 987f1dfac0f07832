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
