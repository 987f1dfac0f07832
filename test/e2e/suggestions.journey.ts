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
  // In other words than the draft's, or the built-in check would raise the year first.
  const log = "Our log opens at Devonport: 27 December 1831.";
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
  await app.pick("Upload Sources", scribe.file("log.md", log));
  await expect(app.partner).toContainText("stopped");
  await expect(app.draft.page().getByRole("region", { name: "Sources" })).toContainText("log");
  expect(model.requests).toEqual([]);

  await app.button("Start Agent").click();
  await expect(app.card(YEAR.title)).toContainText("27 December 1831");
  expect(model.requests[1].results).toEqual([
    expect.stringContaining("December 1832"),
    expect.stringContaining(log),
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
  await page.reload();
  await expect(app.card(remark.title)).toContainText("FitzRoy was in command.");

  // It is the writer's text now, so it outlives the words that it was tied to.
  await app.draft.locator(".suggested").dblclick();
  await expect(page.getByRole("toolbar")).toBeVisible();
  await page.keyboard.type("Devonport");
  await expect(app.card(remark.title)).toContainText("have changed");
  await app.restart();
  await press(remark.title);
  await expect(page.getByLabel("Suggested text")).toHaveValue("*FitzRoy* was in command.");
  await press("Accept");
  await app.saved();
  await page.reload();
  await expect(app.draft.locator("p")).toHaveText([/Devonport/, "FitzRoy was in command.", /late/]);
});

test("stops the partner in the middle of a request", async ({ app, page, withModel }) => {
  const model = await withModel(() => new Promise(() => undefined));
  await app.open();
  await page.keyboard.type("A whale.");
  await app.button("Start Agent").click();
  await expect.poll(() => model.requests.length).toBe(1);
  await app.button("Stop Agent").click();
  await expect(app.partner).toContainText("stopped");
  await app.draft.pressSequentially("More words.");
  await app.saved();
  expect(model.requests).toHaveLength(1);
});

const doors = (count) =>
  Array.from({ length: count }, (_, index) => `In room ${index} he opened the door.`).join("\n\n");
const gate = (index) => [
  "create_suggestion",
  {
    kind: "edit",
    title: `Gate ${index}`,
    quote: `${index} he opened the door`,
    replacement: `${index} he opened the gate`,
  },
];

test("acts once on a double click or a held key, and takes a dismissal back", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  await withModel(firstCycle([["read_document"]], [0, 1, 2, 3, 4].map(gate)));
  await scribe.run("import", scribe.file("Rooms.md", doors(5)));
  await app.open();
  await app.button("Start Agent").click();
  const cards = page.getByRole("article");
  const expectCards = (...indexes) =>
    expect(cards).toHaveText(indexes.map((index) => new RegExp(`Gate ${index}`)));
  await expectCards(0, 1, 2, 3, 4);

  await app.button("Accept").first().dblclick({ delay: 60 });
  await app.button("Dismiss").first().dblclick({ delay: 60 });
  await expectCards(2, 3, 4);
  await app.button("Undo").dblclick({ delay: 60 });
  await expectCards(1, 2, 3, 4);

  await app.button("Accept").first().focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("F8");
  for (const key of ["ControlOrMeta", "Shift", "Enter", "Enter", "Enter"]) await page.keyboard.down(key);
  for (const key of ["Enter", "Shift", "ControlOrMeta"]) await page.keyboard.up(key);
  await expectCards(3, 4);
  await page.keyboard.press("ControlOrMeta+z");
  await expectCards(2, 3, 4);
  await expect(app.button("Undo")).toBeHidden();

  // The notice takes back the dismissal alone, whatever has been written since.
  await app.button("Dismiss").first().click();
  await app.draft.getByText("In room 2").click({ position: { x: 1, y: 10 } });
  await page.keyboard.type("Oh. ");
  await app.button("Undo").click();
  await expectCards(2, 3, 4);
  await app.saved();
  await page.reload();
  await app.button("Accept").first().click();
  await expect(app.draft.locator("p")).toHaveText([
    /gate/,
    /gate/,
    "Oh. In room 2 he opened the gate.",
    /door/,
    /door/,
  ]);

  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("room");
  const tally = page.getByRole("search").getByRole("status");
  await app.button("Next match").click();
  const first = Number.parseInt(await tally.innerText());
  await app.button("Next match").dblclick();
  await expect(tally).toHaveText(`${((first + 1) % 5) + 1} of 5`);
  await app.button("New document").dblclick({ delay: 60 });
  await expect(page.getByRole("heading", { name: "Untitled" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Untitled/ })).toHaveCount(1);
});

test("accepts no part of a longer word, and keeps a card while a word is typed against it", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  const remark = { kind: "edit", title: "Port", quote: "Plymouth", replacement: "Devonport" };
  const { card, press } = await openWithSuggestion({ app, scribe, withModel }, remark);
  const putCaret = (side) =>
    app.draft.locator(".suggested").evaluate((words, atEnd) => {
      words.closest("[contenteditable]").focus();
      getSelection().collapse(words.firstChild, atEnd ? words.textContent.length : 0);
      return new Promise((heard) =>
        document.addEventListener("selectionchange", () => heard(null), { once: true }),
      );
    }, side === "end");
  await press("Port");
  await putCaret("end");
  await page.keyboard.type("ian");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(app.draft).toContainText("Plymouthian");
  await expect(card).toBeHidden();
  await page.keyboard.press("ControlOrMeta+z");

  await putCaret("start");
  await page.keyboard.type("ol");
  await expect(card).toBeHidden();
  await page.keyboard.type("d ");
  await press("Accept");
  await expect(app.draft).toContainText("from old Devonport.");
});

test("mends a misquotation in a footnote, cites once, and asks about the same words twice", async ({
  app,
  page,
  scribe,
}) => {
  await scribe.run("add-source", scribe.file("log.md", SOURCE));
  const note = (port) => `“The *Beagle* sailed from ${port} on 27 December”, p. 2`;
  await scribe.run(
    "import",
    scribe.file("Noted.md", `The Beagle sailed from Devonport.[^1]\n\n[^1]: ${note("Plymouth")}`),
  );
  await app.open();
  const notes = app.draft.getByRole("note");
  await app.button("Accept").click();
  await expect(notes).toHaveAttribute("title", note("Devonport"));
  await page.keyboard.press("ControlOrMeta+z");
  await expect(notes).toHaveAttribute("title", note("Plymouth"));
  await expect(app.button("Accept")).toBeVisible();

  // The panel moves down when this appears, which would take Cite from under a held button.
  await expect(app.button("Set up a model")).toBeVisible();
  await page.getByRole("tab", { name: "Evidence" }).click();
  await page.getByRole("button", { name: /^Cite/ }).dblclick({ delay: 60 });
  await expect(notes).toHaveCount(2);

  const topic = page.locator(".message-topic");
  for (let time = 0; time < 2; time++) {
    await app.draft.locator("p").dblclick({ position: { x: 60, y: 10 } });
    await expect(page.getByRole("toolbar")).toBeVisible();
    await page.getByLabel("Message to the partner").click();
    await expect(topic).toHaveText("Beagle");
    await app.button("Ask about the whole piece instead").click();
  }
  await expect(notes).toHaveCount(2);
});
