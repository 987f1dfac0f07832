import { expect, test } from "./fixtures.ts";

/** React hangs a new object of props on an element each time that it renders it. */
const propsInPanels = () =>
  [...document.querySelectorAll(".library, .library *, .partner, .partner *")].map(
    (element) => element[Object.keys(element).find((key) => key.startsWith("__reactProps"))],
  );

test("renders nothing in the side panels while the writer types and Scribe saves", async ({ app, page }) => {
  await app.open();
  await page.getByRole("button", { name: "Open the sample" }).click();
  await expect(page.getByRole("article")).toHaveCount(8);
  // Otherwise the first project's partner may be the one that reports, with the sample's still to come.
  await app.restart();
  await expect(app.button("Set up a model")).toBeVisible();
  await app.draft.getByText("This essay").click();
  await page.keyboard.type("First. ");
  await app.saved();

  const before = await page.evaluateHandle(propsInPanels);
  await page.keyboard.type("Then a second sentence.\nAnd a paragraph. ");
  await app.saved();
  const after = await page.evaluateHandle(propsInPanels);
  const [watched, rendered] = await page.evaluate(
    ([old, now]) => [old.filter(Boolean).length, now.filter((props, at) => props !== old[at]).length],
    [before, after],
  );
  expect(watched).toBeGreaterThan(100);
  expect(rendered).toBe(0);
});
