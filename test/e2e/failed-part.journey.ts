import { expect, test } from "./fixtures.ts";

/** Makes a method throw until `mend()` is called in the page. */
function breakMethod([type, method]) {
  const { prototype } = window[type];
  const working = prototype[method];
  prototype[method] = () => {
    throw new Error("Broken on purpose.");
  };
  window.mend = () => void (prototype[method] = working);
}

test("keeps an error in drawing to its panel, and loses no unsaved text", async ({ app, page }) => {
  const failure = page.getByRole("alert").filter({ hasText: "could not be shown" });
  async function tryAgain() {
    await page.evaluate(() => window.mend());
    await app.button("Try again").click();
    await expect(failure).toHaveCount(0);
  }
  await app.open();
  await page.getByRole("button", { name: "Open the sample" }).click();
  await expect(page.getByRole("article")).toHaveCount(8);
  page.removeAllListeners("pageerror");

  await test.step("one tab fails, and the writer goes on", async () => {
    await page.evaluate(breakMethod, ["Element", "scrollIntoView"]);
    await page.keyboard.press("F8");
    await expect(failure).toContainText("The Suggestions tab could not be shown.");
    await app.draft.getByText("This essay").click();
    await page.keyboard.type("Typed beside it. ");
    await app.saved();
    await tryAgain();
    await expect(page.getByRole("article")).toHaveCount(8);
  });

  await test.step("the whole frame fails with words not yet saved", async () => {
    await app.button("Settings").click();
    const slider = page.getByRole("slider");
    await expect(slider).toBeVisible();
    await page.evaluate(breakMethod, ["CSSStyleDeclaration", "setProperty"]);
    // In one task, so that no save can come between the words and the failure.
    await slider.evaluate(async (thumb) => {
      document.querySelector(".bn-editor").focus();
      document.execCommand("insertText", false, "Last words. ");
      await Promise.resolve();
      thumb.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    });
    await expect(failure).toContainText("Scribe could not be shown.");
    await tryAgain();
    await page.keyboard.press("Escape");
    await expect(app.draft).toContainText("Last words.");
    await app.saved();
    await app.restart();
    await expect(app.draft).toContainText("Typed beside it.");
    await expect(app.draft).toContainText("Last words.");
  });
});
