import { readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { faultRun } from "../faults/fault-run.ts";
import { laterParagraph } from "../support/later-scribe.ts";
import { expect, test } from "./fixtures.ts";

const databaseOf = ({ dataFolder }) => join(dataFolder, "scribe.sqlite3");

function runSql(scribe, sql) {
  const sqlite = new Sqlite(databaseOf(scribe));
  const statement = sqlite.prepare(sql);
  const rows = statement.reader ? statement.pluck().all() : statement.run();
  sqlite.close();
  return rows;
}

function truncate(scribe) {
  truncateSync(databaseOf(scribe), statSync(databaseOf(scribe)).size / 2);
  return readFileSync(databaseOf(scribe));
}

test("a writer names a version, sees what changed, and restores it", async ({ scribe, app, page }) => {
  await scribe.run("import", scribe.file("Story.md", "The whale was white.\n\nIt swam."));
  await app.open();
  await app.draft.getByText("The whale was white.").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" And vast.");
  await app.button("History").click();

  const history = page.getByRole("dialog", { name: "History" });
  await expect(app.button("Restore this version")).toBeDisabled();
  await history.getByRole("radio", { name: "Created" }).check();
  await expect(history.getByRole("insertion")).toHaveText(["The whale was white.", "It swam."]);
  await history.getByLabel("Name this version").fill("First <draft>");
  await page.keyboard.press("Enter");
  await expect(history.getByRole("radio", { name: "First <draft>" })).toBeChecked();
  await history.getByText("Since then").click();
  await expect(history.getByRole("insertion")).toHaveText(["And vast."]);

  await app.button("Restore this version").click();
  await expect(history).toBeHidden();
  await expect(app.draft).toHaveText("The whale was white.It swam.");
  await app.draft.getByText("It swam.").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" On.");
  await app.button("History").click();
  await history.getByRole("radio", { name: "Restored" }).check();
  await expect(history.getByRole("deletion")).toHaveText(["And vast."]);
  await page.keyboard.press("Escape");
  await expect(app.button("History")).toBeFocused();
});

test("a truncated database is kept, and its backup offered, in the window and at the command line", async ({
  scribe,
  app,
  page,
}) => {
  await scribe.run("import", scribe.file("Story.md", "Call me Ishmael."));
  truncate(scribe);
  const refused = await scribe.run("doctor", "--json");
  expect([refused.code, JSON.parse(refused.stdout).isHealthy]).toEqual([1, false]);
  expect(refused.stderr).toMatch(/"scribe restore".*backup from/);
  expect((await scribe.run("restore")).code).toBe(0);
  expect(JSON.parse((await scribe.run("doctor", "--json")).stdout)).toMatchObject({ isHealthy: true });

  const damaged = truncate(scribe);
  await page.goto(await scribe.serve());
  await app.button("Restore the backup").click();
  await app.button("Continue").click();
  await expect(app.draft).toHaveText("Call me Ishmael.");
  const setAside = join(scribe.dataFolder, "set-aside");
  const kept = readFileSync(join(setAside, readdirSync(setAside).toSorted().at(-1), "scribe.sqlite3"));
  expect(kept.equals(damaged)).toBe(true);
  expect((await scribe.run("restore")).stderr).toContain("in use");
});

test("stored JSON that is no block, or an unknown one, blanks nothing and is not saved over", async ({
  scribe,
  app,
  page,
}) => {
  await scribe.run(
    "import",
    scribe.file("Future.md", "From the future.\n\nToday."),
    scribe.file("Story.md", "Lost.\n\nKept."),
  );
  runSql(scribe, "UPDATE block_versions SET json = '[]' WHERE json LIKE '%Lost.%'");
  runSql(
    scribe,
    "UPDATE block_versions SET json = json_set(json, '$.type', 'hologram') WHERE json LIKE '%future%'",
  );
  const stored = runSql(scribe, "SELECT json FROM block_versions");
  await app.open();
  await expect(app.draft).toHaveText(/^\[Damaged passage.*Kept\.$/);

  await page.getByText("Future", { exact: true }).click();
  await expect(app.draft).toHaveText(/does not know.*From the future\.Today\.$/s);
  expect(runSql(scribe, "SELECT json FROM block_versions")).toEqual(stored);
  // It opens selected, being first, and a stray key must not replace it.
  await app.draft.press("x");
  await page.keyboard.press("ControlOrMeta+Shift+ArrowDown");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("End");
  await page.keyboard.type(" Still.");
  await expect(app.draft).toHaveText(/^Today\. Still\..*future\.$/s);
  await app.saved();
  const current = runSql(scribe, "SELECT json FROM block_versions WHERE replaced_revision IS NULL");
  expect(current.map((json) => JSON.parse(json))).toContainEqual(JSON.parse(stored[0]));

  await app.button("Settings").click();
  await page.getByRole("tab", { name: "Data" }).click();
  await app.button("Check my data").click();
  await expect(page.getByText("In “Story”, 1 of its blocks failed the checksum.")).toBeVisible();
  await expect(page.getByText("In “Future”, 1 of its blocks cannot be edited")).toBeVisible();
  await app.button("Back up and repair").click();
  await expect(page.getByText("No problems found.")).toBeVisible();
  await expect(page.getByRole("table", { name: "Backups" })).toContainText("Before a repair");
  await page.keyboard.press("Escape");
  await expect(app.draft).toHaveText("Today. Still.From the future.");
  expect(runSql(scribe, "SELECT json FROM quarantine")).toEqual(expect.arrayContaining(["[]", stored[0]]));
});

test("unknown inline nodes are shown, and saved as they were after typing, a cut and a paste", async ({
  scribe,
  app,
  page,
}) => {
  await scribe.run("import", scribe.file("Future.md", "From the future."));
  const { content } = laterParagraph();
  runSql(
    scribe,
    `UPDATE block_versions SET json = json_set(json, '$.content', json('${JSON.stringify(content)}'))`,
  );
  await app.open();
  await expect(app.draft).toHaveText("Ann wrote [citation brekke1998 p. 4] in red a remark here");
  await app.draft.getByText("Ann wrote").click({ position: { x: 2, y: 8 } });
  for (const key of ["Home", "Shift+End", "ControlOrMeta+x", "S", "o", "Space", "ControlOrMeta+v"])
    await page.keyboard.press(key);
  await expect(app.draft).toHaveText(/^So Ann wrote \[citation/);
  await app.saved();
  const [json] = runSql(scribe, "SELECT json FROM block_versions WHERE replaced_revision IS NULL");
  expect(json).toContain(JSON.stringify(content).replace("Ann", "So Ann"));
});

test("killing storage, or the whole app, in the middle of saving loses nothing", async ({ scribe }) => {
  const { saves, report } = await faultRun(scribe, { moments: 8, seed: 1851 });
  expect(saves).toBeGreaterThanOrEqual(8);
  expect(report).toContain("No problems found.");
});
