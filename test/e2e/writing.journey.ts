import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.ts";

test("writes with no model and no network, and finds the text after a restart", async ({
  app,
  page,
  shell,
}) => {
  const hosts = new Set();
  page.on("request", (request) => hosts.add(new URL(request.url()).hostname));
  await app.open();
  await expect(app.partner).toContainText("offline No model is set up");
  await expect(app.button("Start Agent")).toBeDisabled();

  await page.keyboard.type("# Loomings\nCall me Ishmael.");
  await expect(page.getByText("4 words")).toBeVisible();
  await app.saved();
  await app.restart();

  await expect(app.draft).toHaveText("LoomingsCall me Ishmael.");
  await expect(page.getByRole("region", { name: "Outline" })).toContainText("Loomings");
  await expect(page.getByRole("region", { name: "Documents" })).toContainText("Loomings");
  expect([...hosts]).toEqual([shell === "desktop" ? "" : "127.0.0.1"]);
});

test("curls quotes and joins dashes, except in code, when taken back or when switched off", async ({
  app,
  page,
}) => {
  await app.open();
  await page.keyboard.type(`"It's late--go." 6'`);
  await page.keyboard.press("Backspace");
  await page.keyboard.type('2"');
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.type(" `a--'b'` c\n---");
  await expect(app.draft.locator("hr")).toBeAttached();
  await expect(app.draft).toHaveText(`“It’s late—go.” 6'2" a--'b' c`);

  await app.button("Settings").click();
  await page.getByRole("tab", { name: "Spelling" }).click();
  await page.getByRole("switch", { name: "Curly quotes and dashes" }).click();
  await app.button("Close").click();
  await app.draft.getByText("late").click();
  await page.keyboard.press("End");
  await page.keyboard.type(' "Plain"');
  await expect(app.draft).toContainText('"Plain"');
});

test("takes a slash or a colon within prose for what it is", async ({ app, page }) => {
  await app.open();
  for (const line of ["Tea and/or", "Note:smile"]) {
    await page.keyboard.type(line, { delay: 20 });
    await expect(page.getByRole("listbox").or(page.getByRole("grid"))).toHaveCount(0);
    await page.keyboard.press("Enter");
  }
  await expect(app.draft.locator("p")).toHaveText(["Tea and/or", "Note:smile", ""]);
});

test("saves a document on leaving it, and never undoes into another", async ({ app, page, scribe }) => {
  await scribe.run("import", scribe.file("B.md", "BBB"), scribe.file("A.md", "AAA"));
  await app.open();
  await page.keyboard.type("x");
  await app.button("B").click();
  await expect(app.draft).toHaveText("BBB");
  await app.draft.press("ControlOrMeta+z");
  await expect(app.draft).toHaveText("BBB");
  await app.button("A").click();
  await expect(app.draft).toHaveText("xAAA");
});

test("keeps what the editor cannot format through an edit and an export", async ({ app, page, scribe }) => {
  const rest =
    "a note[^1] and [*a* link](https://example.com).\n\n| a |  b |\n| - | -: |\n| 1 |  2 |\n\n[^1]: Note.\n";
  await scribe.run("import", scribe.file("Notes.md", rest));
  await app.open();
  await page.keyboard.type("Here is ");
  await app.button("Export").click();
  await page.getByRole("radio", { name: "Markdown" }).check();
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(`Here is ${rest}`);
});

test("copies sources whole under free names, and refuses one that is not UTF-8", async ({
  app,
  page,
  scribe,
}) => {
  const bytes = Buffer.from("\uFEFF# Notes\r\n");
  await scribe.run("add-source", scribe.file("notes.md", "Earlier"));
  await app.open();
  await app.pick(
    "Upload Sources",
    scribe.file("old.md", Buffer.from("café", "latin1")),
    scribe.file("notes.md", bytes),
  );

  await expect(page.getByRole("alert")).toContainText("old.md is not UTF-8");
  await expect(app.button("Notes, Markdown")).toBeVisible();
  const folder = join(scribe.dataFolder, "projects", "default-project", "sources");
  expect(readdirSync(folder).toSorted()).toEqual(["notes (2).md", "notes.md"]);
  expect(readFileSync(join(folder, "notes (2).md"))).toEqual(bytes);
});
