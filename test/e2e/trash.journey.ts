import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.ts";

test("deletes a document and a source for ever, but only after asking", async ({ app, page, scribe }) => {
  await scribe.run("import", scribe.file("Kept.md", "Stays."), scribe.file("Old.md", "Goes."));
  await scribe.run("add-source", scribe.file("log.txt", "Notes."));
  await app.open();
  for (const name of ["Old", "log, Text"]) {
    await app.button(name).click({ button: "right" });
    await page.getByRole("menuitem", { name: "Move to the trash" }).click();
    await expect(app.button(name)).toBeHidden();
  }
  await page.getByRole("button", { name: /^Project:/ }).click();
  await page.getByRole("menuitem", { name: "Show the trash" }).click();

  await app.button("Delete for ever: Old").click();
  await expect(app.button("Keep it")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.button("Keep it")).toBeHidden();
  for (const name of ["Old", "log"]) {
    await app.button(`Delete for ever: ${name}`).click();
    await app.button("Delete for ever").click();
    await expect(app.button(`Restore ${name}`)).toBeHidden();
  }
  await expect(page.getByText("The trash is empty")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.draft).toHaveText("Stays.");
  const files = () => readdirSync(join(scribe.dataFolder, "projects"), { recursive: true }).join();
  expect(files()).not.toMatch(/(Old|log)\.(md|txt)/);
});
