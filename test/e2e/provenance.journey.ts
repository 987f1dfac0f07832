import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";

const COPIED =
  "The ferrymen of the lower river kept their flat boats tarred and ready through the whole winter, although hardly a traveller came down to the landing.";
const QUOTED = "mended nets in the lofts above the toll house";
const SOURCE = `# Crossings\n\nBy Edith Marsh\n\n${COPIED} Their wives ${QUOTED}.`;
const DRAFT = [
  `Marsh says that the women “${QUOTED}”, and that “no bridge will ever earn such love”.`,
  COPIED.replace("flat boats", "*flat boats*"),
  ...Array.from({ length: 420 }, () => "The days went by."),
  "At last they “kept their flat boats tarred and ready” no more.",
].join("\n\n");

test("shows where a draft's words come from, and marks a copy", async ({ app, page, scribe }) => {
  await scribe.run("add-source", scribe.file("crossings.md", SOURCE));
  await scribe.run("import", scribe.file("Essay.md", DRAFT));
  const summary = "Of 3 quotations, 2 matched a source and 1 was not found.";
  const { stdout } = await scribe.run("check", "--totals");
  expect(stdout).toContain(summary);
  expect(stdout).toMatch(/^ +16 +2 +9 +26 {2}Crossings$/m);

  await app.open();
  await expect(page.getByRole("tabpanel", { name: "Suggestions" })).toContainText(summary);
  await expect(app.draft.locator(".provenance")).toHaveCount(0);
  await app.button("Provenance view").click();
  const verified = app.draft.getByTitle("Verified quotation");
  await expect(app.draft.getByTitle("Quotation found nowhere")).toHaveText(
    "no bridge will ever earn such love",
  );

  await verified.first().click();
  const passage = page.getByRole("dialog", { name: "Verified quotation" });
  await expect(passage.getByRole("blockquote")).toHaveText(QUOTED);
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type("So ");
  await expect(passage).toBeHidden();
  await expect(verified.first()).toHaveText(QUOTED);

  const next = page.getByRole("button", { name: "Verified quotation 2" });
  await next.press("Enter");
  await expect(app.draft).toBeFocused();
  await page.keyboard.press("F9");
  await expect(passage.getByRole("button")).toBeFocused();
  const axe = new AxeBuilder({ page }).include(".provenance-bar").include(".provenance-passage");
  expect((await axe.setLegacyMode().analyze()).violations).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(app.draft).toBeFocused();
  await next.press("Enter");
  await expect(verified.filter({ hasText: "tarred and ready" })).toBeInViewport();

  await app.card("without quotation marks").getByRole("button", { name: "Accept" }).click();
  await app.draft.press("ControlOrMeta+Home");
  await expect(app.draft).toContainText(`“${COPIED}”`);
  await expect(app.draft.locator("em")).toHaveText("flat boats");
  await app.button("Words quoted").click();
  await expect(page.getByRole("row", { name: "Crossings" }).getByRole("cell")).toHaveText([
    "42",
    "3",
    "26",
    "0",
  ]);

  await app.button("Close the provenance view").click();
  await expect(app.draft.locator(".provenance")).toHaveCount(0);
});
