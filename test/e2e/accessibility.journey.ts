import { statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { planner, subagentOf } from "../support/planning.ts";
import { firstCycle, startScriptedModel } from "../support/scripted-model.ts";
import { expect, test } from "./fixtures.ts";

const CHAPTER = `# The voyage

The *Beagle* sailed in **December 1832** from [Plymouth](https://example.com).[^1] It could of been later.

> A quotation.

- [ ] Check the date

| Port | Year |
| - | - |
| Bahia | 1832 |

\`\`\`
code
\`\`\`

[^1]: A note.
`;
const SOURCE = "# Log\n\n<!-- page 3 -->\n\nThe Beagle sailed from Devonport on 27 December 1831.";
const evidence = [{ source: "log.md", quote: "27 December 1831" }];
const REMARKS = [
  { kind: "edit", title: "Wrong year", quote: "December 1832", replacement: "December 1831", evidence },
  { kind: "insert", title: "Say who", quote: "A quotation.", replacement: "So wrote FitzRoy." },
];

const VERDICTS = [
  { sentence: "s2", verdict: "contradicted", reason: "A year out.", passages: ["p1"] },
  { sentence: "s3", verdict: "not_found" },
  { sentence: "s4", verdict: "supported", passages: ["p1"] },
];

/** Every rule of axe, in both themes. */
async function audit(page, screen) {
  // The builder sends the whole library with each run, so it is used only to install it.
  if (!(await page.evaluate(() => "axe" in window)))
    await new AxeBuilder({ page }).setLegacyMode().withRules("document-title").analyze();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-mantine-color-scheme", colorScheme);
    await page.evaluate(() =>
      Promise.allSettled(
        document
          .getAnimations()
          .filter(({ effect }) => effect.getTiming().iterations === 1)
          .map(({ finished }) => finished),
      ),
    );
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id}: ${html.slice(0, 200)} ${any[0]?.message ?? ""}`),
    );
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

async function auditEach(page, choices) {
  for (const choice of await choices.all()) {
    await choice.click();
    await audit(page, await choice.innerText());
  }
}

/** Opens something that lies over the page, audits it, and closes it. */
async function auditOver(page, opening, shown) {
  await opening;
  await expect(shown).toBeVisible();
  await audit(page, String(shown));
  await page.keyboard.press("Escape");
  await expect(shown).toBeHidden();
}

test.slow();
test.use({ reducedMotion: "reduce" });

test("axe finds nothing on the page, its panels or its menus", async ({ app, page, scribe, withModel }) => {
  await withModel(
    firstCycle(
      [["search_sources", { query: "Devonport" }]],
      REMARKS.map((remark) => ["create_suggestion", remark]),
      [
        [
          "report_page",
          { verdicts: VERDICTS, facts: [{ sentence: "s1", about: "The ship", says: "sailed" }] },
        ],
      ],
    ),
  );
  await scribe.run("import", scribe.file("Chapter.md", CHAPTER));
  await scribe.run("add-source", scribe.file("log.md", SOURCE));
  await app.open();
  const menu = page.getByRole("menu");
  await expect(app.partner).toContainText("stopped");
  await app.button("Commands").click();
  await auditOver(
    page,
    page.getByRole("option", { name: "Review all" }).click(),
    app.button("Start the review"),
  );
  await app.button("Start Agent").click();
  await expect(app.partner).toContainText("waiting");
  await app.card("Say who").getByRole("button", { name: "Say who" }).click();
  await auditOver(page, app.button("Say why not").first().click(), page.getByLabel("Why not?"));
  await auditOver(page, app.button("Project: My project").click(), menu);
  await auditOver(page, page.getByRole("button", { name: /, Markdown$/ }).click({ button: "right" }), menu);
  await auditOver(page, app.draft.locator(".slip").first().click(), menu);
  await auditOver(page, app.draft.getByRole("note").click(), page.getByRole("textbox", { name: "Footnote" }));
  await auditOver(page, app.draft.getByText("Beagle").dblclick(), page.getByRole("toolbar"));
  await app.draft.getByText("Check the date").click();
  await auditOver(page, page.keyboard.type(" /"), page.getByRole("listbox"));
  await app.button("Focus mode").click();
  await audit(page, "Focus mode");
  await app.button("Focus mode").click();

  await page.keyboard.press("F8");
  await page.keyboard.press("ControlOrMeta+Shift+f");
  await page.getByRole("textbox", { name: "Find" }).fill("1832");
  await page.getByLabel("Search the sources").fill("Devonport");
  await page.getByRole("button", { name: "sailed from Devonport" }).click();
  await expect(page.locator(".reader mark")).toBeVisible();
  await page.locator(".reader-sheets").press("Shift+ArrowDown");
  await page.keyboard.press("n");
  await page.keyboard.type("Check the port");
  await audit(page, "A note");
  await app.button("Show the partner").click();
  await auditEach(page, page.getByRole("tab"));
  await page.getByRole("tab", { name: "Evidence" }).click();
  for (const [view, shown] of [
    ["Highlights", app.button("With a note 1")],
    ["Claims", app.button("Contradicted 1")],
    ["Facts", app.button("The ship 1")],
    ["Coverage", page.getByRole("button", { name: "Read, with queries" })],
  ]) {
    await page.getByLabel("Evidence view").getByText(view).click();
    await expect(shown).toBeVisible();
    await audit(page, view);
  }
});

test("axe finds nothing at first launch, in a dialog or in recovery", async ({ app, page, scribe }) => {
  await app.open();
  await audit(page, "First launch");
  await page.keyboard.type("Call me Ishmael.");
  const dialog = page.getByRole("dialog");
  await auditOver(page, app.button("Commands").click(), dialog);
  await auditOver(page, page.keyboard.press("ControlOrMeta+/"), dialog);
  await auditOver(page, app.button("3 words").click(), dialog);
  await auditOver(page, app.button("History").click(), dialog);
  await auditOver(page, app.button("Export").click(), dialog);
  await app.button("Commands").click();
  await auditOver(
    page,
    page.getByRole("option", { name: "Import a folder" }).click(),
    page.getByRole("dialog", { name: "Import" }),
  );
  await app.button("Untitled").press("Delete");
  for (const name of ["Show the trash", "New project"]) {
    await app.button("Project: My project").click();
    await auditOver(page, page.getByRole("menuitem", { name }).click(), dialog);
  }
  await app.button("Settings").click();
  await auditEach(page, dialog.getByRole("tab"));

  await dialog.getByRole("tab", { name: "Models" }).click();
  const provider = dialog.getByRole("combobox", { name: "Provider" });
  await provider.fill("anthropic");
  await page.getByRole("option").first().click();
  await audit(page, "A provider's form");
  await provider.fill("another");
  await audit(page, "The list of providers");
  await page.getByRole("option", { name: "Another server" }).click();
  const model = await startScriptedModel(() => ({ status: 401 }));
  await dialog.getByLabel("Address").fill(model.baseUrl);
  await app.button("List models").click();
  await expect(dialog.getByRole("status")).toContainText("Found 2 models");
  await app.button("Test connection").click();
  await expect(dialog.getByRole("status")).toContainText("401");
  model.close();
  await audit(page, "A server's form");
  await app.button("Close").click();

  await app.pick(
    "Upload Sources",
    scribe.file("empty.md", Buffer.from([0xff, 0])),
    scribe.file("page.html", "<p>Some <u>words</u>.</p><iframe src=film.html></iframe>"),
  );
  await expect(page.getByText("empty.md")).toBeVisible();
  await page.getByTitle("Show what changed in conversion").click();
  await expect(dialog).toContainText("Underlining became italics");
  await audit(page, "A refused file and an import's report");
  await page.keyboard.press("Escape");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(app.button("Write here")).toBeVisible();
  await other.close();
  await audit(page, "Taken over");

  await page.goto("about:blank");
  await scribe.stop();
  const database = join(scribe.dataFolder, "scribe.sqlite3");
  truncateSync(database, statSync(database).size / 2);
  await page.goto(await scribe.serve());
  await expect(page.getByText("damaged").first()).toBeVisible();
  await audit(page, "Recovery");
});

test("axe finds nothing in a plan", async ({ app, page, scribe, withModel }) => {
  const sceptic = Promise.withResolvers();
  await withModel((request) => (subagentOf(request) === "sceptic" ? sceptic.promise : planner(request)));
  await scribe.run("add-source", scribe.file("log.md", "We sailed late."));
  await app.open();
  const box = page.getByRole("textbox", { name: "Message to the partner" });
  await box.fill("/");
  await audit(page, "Command hints");
  await box.fill("/clarify the voyage");
  await box.press("Enter");
  await app.button("Sailors").click();
  await expect(app.card("What should they believe?")).toBeVisible();
  await page.getByLabel("Your own answer").fill("That luck is slow.");
  await audit(page, "A question");
  await app.button("Answer").click();
  await app.card("Proposed brief").getByRole("button", { name: "Edit" }).click();
  await audit(page, "Editing a brief");
  await app.button("Done").click();
  await app.button("Accept and ultraplan").click();
  await expect(page.getByText("4 of 5 have reported")).toBeVisible();
  await expect(page.getByRole("region", { name: "Subagents" })).toContainText(/sceptic.*working/);
  await audit(page, "Subagents at work");
  sceptic.resolve({ text: "Doubtful." });
  await app.card("Proposed outline").getByRole("button", { name: "Accept" }).click();
  await expect(app.card("Your outline")).toBeVisible();
  await auditEach(page, page.getByRole("tab", { name: /Plan|Chat|Activity/ }));
});
