import { readFileSync } from "node:fs";
import { join } from "node:path";
import { firstCycle } from "../support/scripted-model.ts";
import { labelOf, reportAndWait } from "../support/scripts.ts";
import { expect, test } from "./fixtures.ts";

const REPORT =
  "<!-- page 4 -->\n\nThe bell was **cast** in Leith during the winter of 1871.\n\nIt weighed 1,250 pounds.";
const CAST = "The bell was cast in Leith that winter.";
const GLOVES = "The trustees voted the keeper a pair of gloves.";

test("finds the sample's planted errors with no model, and accepting fixes them", async ({ app, page }) => {
  await app.open();
  await page.getByRole("button", { name: "Open the sample" }).click();
  const cards = page.getByRole("article").filter({ hasText: "Built-in" });
  await expect(cards).toHaveCount(8);
  const list = await page.getByRole("tabpanel", { name: "Suggestions" }).boundingBox();
  const box = await page.getByRole("textbox", { name: "Message to the partner" }).boundingBox();
  expect(list.y + list.height).toBeLessThanOrEqual(box.y);

  const year = app.card("The source has 1871, not 1872");
  await year.getByRole("button", { name: "The loss of the Marigold" }).click();
  await expect(page.locator("mark").first()).toContainText("on 14 October 1871");

  await expect(app.card("Is Thomas Reid right? The source has James Meek")).toBeVisible();
  for (let left = 8; left > 0; left--) {
    await cards.getByRole("button", { name: "Accept" }).first().click();
    await expect(cards).toHaveCount(left - 1);
  }
  for (const words of ["64 of the", "October 1871", "1,250 pounds", "feel my arms", "yet Halvorsen"]) {
    await expect(app.draft).toContainText(words);
  }

  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText(" Halvorsen rang the bell with a mallet for sixteen hours.");
  await expect(app.card("The source has nineteen, not sixteen")).toBeVisible();
});

test("cites a passage, keeps the partner's verdicts and reopens one", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  const model = await withModel(({ turn, message }) => {
    if (message.includes("a new source bears on it"))
      return reportAndWait({ verdicts: [{ sentence: "s1", verdict: "contradicted", passages: ["p1"] }] });
    if (turn === 0) return { calls: [["search_sources", { query: CAST }]] };
    // Citing is an edit, so its paragraph comes on a page before the rest.
    const verdict = message.includes(GLOVES)
      ? { sentence: labelOf(message, GLOVES), verdict: "not_found" }
      : { sentence: labelOf(message, CAST), verdict: "supported", passages: ["p1"] };
    return reportAndWait({ verdicts: [verdict] });
  });
  await scribe.run("add-source", scribe.file("report.md", REPORT));
  await scribe.run("import", scribe.file("Essay.md", `${CAST} Then it rang.\n\n${GLOVES}`));
  await app.open();
  const view = (name) => page.getByRole("radiogroup").getByText(name).click();

  await page.getByRole("tab", { name: "Evidence" }).click();
  await app.card("report, p. 4").getByRole("button", { name: "Cite" }).click();
  await app.saved();
  expect(model.requests).toEqual([]);

  await view("Coverage");
  await expect(app.button("Never read 100%")).toBeVisible();
  await app.button("Start Agent").click();
  await expect(page.getByRole("button", { name: "Read and fine" })).toBeVisible();
  expect(model.requests[1].results[0]).toContain('Source "report.md", p. 4:\nThe bell was cast in Leith');
  await expect(app.draft.locator("[data-claim=not_found]")).toHaveText(GLOVES);

  await view("Claims");
  await app.button("Supported 1").click();
  await expect(app.card(GLOVES)).toBeHidden();
  await app.card(CAST).getByRole("button", { name: "report, p. 4" }).click();
  await expect(page.locator("mark")).toHaveText(["The bell was", "cast", /^ in Leith/]);
  await app.button("Close the source").click();
  await app.button("Supported 1").click();

  await app.pick(
    "Upload Sources",
    scribe.file("minutes.md", "The trustees refused the keeper a pair of gloves."),
  );
  await expect(app.card(GLOVES)).toContainText("Contradicted");
  await expect(app.card(CAST)).toContainText("Supported");

  await app.button("Stop Agent").click();
  await app.button(GLOVES).click();
  await expect(app.draft).toBeFocused();
  await page.keyboard.type("Later ");
  await expect(app.card(GLOVES)).toContainText("The sentence has changed since.");

  await page.goto("about:blank");
  await scribe.stop();
  await scribe.run("export", "--to", "out.md");
  const exported = readFileSync(join(scribe.home, "out.md"), "utf8");
  expect(exported).toContain(`${CAST}[^1] Then`);
  expect(exported).toContain("*report*, p. 4.");
});

test("takes a card and a claim to the chapter where their words are pasted, and back on undo", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  await withModel(
    firstCycle(
      [["read_document"]],
      [
        ["create_suggestion", { kind: "edit", title: "Mittens", quote: "gloves", replacement: "mittens" }],
        ["report_page", { verdicts: [{ sentence: "s2", verdict: "not_found" }] }],
      ],
    ),
  );
  await scribe.run("import", scribe.file("Two.md", "Rain fell."), scribe.file("One.md", `${CAST} ${GLOVES}`));
  await app.open();
  await app.button("Start Agent").click();
  await expect(app.draft.locator("[data-claim]")).toBeVisible();
  await app.button("Stop Agent").click();
  async function inChapter(title, words, ...keys) {
    await page.getByRole("region", { name: "Documents" }).getByText(title, { exact: true }).click();
    await app.draft.getByText(words).click();
    for (const key of ["ControlOrMeta+End", ...keys]) await page.keyboard.press(key);
  }
  async function takeGloves(key) {
    await inChapter("One", CAST);
    // Through the editor, since a redraw can overtake one of many arrow keys at a machine's speed.
    await app.draft.evaluate(async ({ editor }, length) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const to = editor.state.selection.$head.end();
      editor.commands.setTextSelection({ from: to - length, to });
    }, GLOVES.length);
    await page.keyboard.press(key);
  }
  async function expectHere(count) {
    await app.saved();
    await expect(app.card("Mittens").getByRole("button", { name: "Accept" })).toHaveCount(count);
    await expect(app.draft.locator(".suggested", { hasText: "gloves" })).toHaveCount(count);
    await expect(app.draft.locator("[data-claim=not_found]")).toHaveCount(count);
  }

  await takeGloves("ControlOrMeta+x");
  await inChapter("Two", "Rain fell.", "Space", "ControlOrMeta+v");
  await expectHere(1);
  await page.keyboard.press("ControlOrMeta+z");
  await inChapter("One", CAST, "ControlOrMeta+z");
  await expectHere(1);

  await takeGloves("ControlOrMeta+c");
  await inChapter("Two", "Rain fell.", "Space", "ControlOrMeta+v");
  await expect(app.draft).toContainText(GLOVES);
  await expectHere(0);
  await inChapter("One", CAST);
  await app.card("Mittens").getByRole("button", { name: "Accept" }).click();
  await expect(app.draft).toContainText("a pair of mittens");
});

test("searches and checks from the command line", async ({ scribe }) => {
  const json = async (...args) => JSON.parse((await scribe.run(...args, "--json")).stdout);
  await scribe.run("add-source", scribe.file("report.md", REPORT));
  await scribe.run(
    "import",
    scribe.file("Essay.md", "The bell was cast in Leith during the winter of 1817."),
  );
  expect(await json("search", "1250 pounds")).toMatchObject({
    passages: [{ source: "report.md", page: 4, text: expect.stringContaining("It weighed 1,250 pounds.") }],
  });
  expect(await json("check")).toMatchObject({
    suggestions: [
      {
        quote: "1817",
        replacement: "1871",
        model: "built-in",
        author: { kind: "check", name: "built-in" },
        evidence: [{ source: "report.md" }],
      },
    ],
  });
});
