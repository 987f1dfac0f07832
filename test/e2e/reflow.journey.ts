import { expect, test } from "./fixtures.ts";

const book = Array.from(
  { length: 220 },
  (_, index) => `${"The whale rose and sank. ".repeat(60)}*Line ${index}:*`,
);

test("keeps the writer's place when a source, the window or the text size reflows the page", async ({
  app,
  page,
  scribe,
}) => {
  await scribe.run("add-source", scribe.file("log.md", "We sailed late."));
  await scribe.run("import", scribe.file("Book.md", book.join("\n\n")));
  await page.setViewportSize({ width: 1400, height: 800 });
  await app.open();
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("Line 200:");
  const line = app.draft.getByText("Line 200:");
  await expect(line).toBeInViewport();
  await page.keyboard.press("Escape");
  await expect(app.draft).toBeFocused();

  await app.button("log, Markdown").click();
  await expect(page.getByText("We sailed late.")).toBeVisible();
  await expect(line).toBeInViewport();

  await page.setViewportSize({ width: 1024, height: 720 });
  await expect.poll(async () => (await app.draft.boundingBox()).width).toBeGreaterThan(450);
  await expect(line).toBeInViewport();

  await page.keyboard.press("ControlOrMeta+k");
  await page.getByRole("combobox", { name: "Command or place" }).fill("Larger text");
  await page.getByRole("option", { name: "Larger text" }).click();
  await expect(app.draft).toHaveCSS("font-size", "19px");
  await expect(line).toBeInViewport();
});
