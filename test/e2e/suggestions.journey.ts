import { firstCycle } from "../support/scripted-model.ts";
import { expect, test } from "./fixtures.ts";

const CHAPTER =
  "# The voyage\n\nThe *Beagle* sailed in **December 1832** from Plymouth.\n\n😀😀 It is is late.\n";
const SOURCE = "The Beagle sailed from Devonport on 27 December 1831.";
const YEAR = {
  kind: "edit",
  title: "Wrong year",
  quote: "Beagle sailed in December 1832",
  replacement: "Beagle sailed in December 1831",
};

async function openWithSuggestion({ app, scribe, withModel }, remark) {
  await withModel(firstCycle([["read_document"]], [["create_suggestion", remark]]));
  await scribe.run("import", scribe.file("Chapter.md", CHAPTER));
  await app.open();
  await app.button("Start Agent").click();
  await expect(app.partner).toContainText("waiting");
  const card = app.card(remark.title);
  return { card, press: (name) => card.getByRole("button", { name }).click() };
}

test("imports, starts the partner, accepts its edit and finds it after a restart", async ({
  app,
  scribe,
  withModel,
}) => {
  const evidence = [{ source: "log.md", quote: "27 December 1831" }];
  const model = await withModel(
    firstCycle(
      [["read_document"], ["read", { path: "sources/log.md" }]],
      [["create_suggestion", { ...YEAR, evidence }]],
    ),
  );
  await app.open();
  await app.pick("Import documents", scribe.file("Chapter.md", CHAPTER));
  await expect(app.draft).toContainText("Plymouth");
  await app.pick("Upload Sources", scribe.file("log.md", SOURCE));
  await expect(app.partner).toContainText("stopped");
  await expect(app.draft.page().getByRole("region", { name: "Sources" })).toContainText("log.md");
  expect(model.requests).toEqual([]);

  await app.button("Start Agent").click();
  await expect(app.card(YEAR.title)).toContainText("27 December 1831");
  expect(model.requests[1].results).toEqual([
    expect.stringContaining("December 1832"),
    expect.stringContaining(SOURCE),
  ]);
  await expect(app.draft).toContainText("December 1832");
  await app.button("Accept").click();
  await app.saved();
  await app.restart();

  await expect(app.draft.locator("strong")).toHaveText("December 1831");
  await expect(app.draft.locator("em")).toHaveText("Beagle");
  await expect(app.partner).toContainText("stopped");
  await expect(app.card(YEAR.title)).toBeHidden();
});

test("undoes an accept in one step, which reopens the suggestion", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  const remark = { kind: "edit", title: "Doubled", quote: "It is is late", replacement: "It is late" };
  const { press } = await openWithSuggestion({ app, scribe, withModel }, remark);
  // The proofreader underlines the same word, and an underline splits a highlight into several spans.
  const wordsIn = (marks) => async () => (await app.draft.locator(marks).allTextContents()).join("");
  await press("Doubled");
  await expect(app.draft.locator(".removed-words.slip")).toHaveCSS("text-decoration-line", "line-through");
  await expect.poll(wordsIn(".removed-words")).toBe("is ");
  await press("Accept");
  await expect(app.draft.locator("p").last()).toHaveText("😀😀 It is late.");
  await app.saved();

  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(wordsIn(".suggested")).toBe("It is is late");
  await app.saved();
  await app.restart();
  await expect(app.card("Doubled")).toBeVisible();
});

test("follows its words through a split, and goes while they are changed", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  const { card, press } = await openWithSuggestion(
    { app, scribe, withModel },
    { kind: "note", title: "Port?", quote: "Plymouth" },
  );
  await app.draft.getByText("Plymouth").click();
  // The editor learns of a moved caret from an event, which the next key could overtake.
  await app.draft.locator(".suggested").evaluate((words) => {
    getSelection().collapse(words.firstChild, 0);
    return new Promise((heard) =>
      document.addEventListener("selectionchange", () => heard(null), { once: true }),
    );
  });
  await page.keyboard.type("\nOut of ");
  await app.saved();
  await page.reload();
  await expect(app.draft.locator("p", { hasText: "Out of" }).locator(".suggested")).toHaveText("Plymouth");

  await app.draft.getByText("Plymouth").click();
  await page.keyboard.type("x");
  await expect(card).toBeHidden();
  await page.keyboard.press("Backspace");
  await press("Dismiss");
  await expect(app.draft.locator(".suggested")).toHaveCount(0);
});

test("previews an insert without saving it, and accepts the writer's wording", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  const remark = {
    kind: "insert",
    title: "Add the captain",
    quote: "Plymouth",
    replacement: "FitzRoy commanded.",
  };
  const { press } = await openWithSuggestion({ app, scribe, withModel }, remark);
  await press(remark.title);
  await page.getByLabel("Suggested text").fill("*FitzRoy* was in command.");
  await expect(page.getByText("14 words")).toBeVisible();
  await press("Accept");
  await app.saved();
  await page.reload();
  await expect(app.draft.locator("p")).toHaveText([/Plymouth/, "FitzRoy was in command.", /late/]);
});

test("stops the partner in the middle of a request", async ({ app, withModel }) => {
  const model = await withModel(() => new Promise(() => undefined));
  await app.open();
  await app.button("Start Agent").click();
  await expect.poll(() => model.requests.length).toBe(1);
  await app.button("Stop Agent").click();
  await expect(app.partner).toContainText("stopped");
  await app.draft.pressSequentially("More words.");
  await app.saved();
  expect(model.requests).toHaveLength(1);
});
