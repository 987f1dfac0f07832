import { pictureOf, scannedPdf } from "../support/scanned-files.ts";
import { expect, test } from "./fixtures.ts";

test("a scan is recognised in the background, can be cancelled and taken up again, and raises questions", async ({
  app,
  page,
  scribe,
}) => {
  await app.open();
  const scan = scannedPdf([{ picture: pictureOf("The harbour sheltered 84 whaling ships.") }]);
  await app.pick("Upload Sources", scribe.file("log.pdf", scan));
  const progress = page.getByRole("status").filter({ hasText: "Recognising" });
  await progress.getByRole("button", { name: "Cancel" }).click();
  await expect(progress).toBeHidden();

  const row = page.locator(".library-row", { hasText: "log" });
  await expect(row).toContainText("unread");
  await row.click();
  const reader = page.getByRole("region", { name: "Source", exact: true });
  await reader.getByRole("button", { name: "Recognise" }).click();
  await app.button("Close the source").click();
  await app.draft.click();
  await page.keyboard.insertText("The harbour sheltered 48 whaling ships.");
  await app.saved();

  const card = page.getByRole("article").filter({ hasText: "look at the page" });
  await expect(card).toContainText("(recognised text)", { timeout: 40_000 });
  await card.getByRole("button", { name: /recognised text/ }).click();
  await expect(reader.locator("mark")).toContainText("84");
  await reader.getByRole("button", { name: "Look at the page" }).click();
  await expect(reader.locator("canvas")).toBeVisible();
  await card.getByRole("button", { name: "Accept" }).click();
  await expect(card).toBeHidden();
  await expect(app.draft).toContainText("48 whaling");
});
