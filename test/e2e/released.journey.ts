import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import AdmZip from "adm-zip";
import Sqlite from "better-sqlite3";
import { readLibrary } from "../released/read-library.ts";
import { startStorageProcess } from "../support/killable.ts";
import { quietReader } from "../support/scripts.ts";
import { expect, test } from "./fixtures.ts";

const released = (name) => fileURLToPath(new URL(`../released/format-1/${name}`, import.meta.url));
const archive = new AdmZip(released("data.zip"));
const LIBRARY = JSON.parse(readFileSync(released("library.json"), "utf8"));
/** The PDF is read again, and its text then runs on from page to page. */
const READ_AGAIN = "log.md";
const runOn = (text) => text.replace("\n\n<!-- page 2 -->\n\n", "\n<!-- page 2 -->\n");
for (const source of LIBRARY.projects
  .flatMap(({ sources }) => sources)
  .filter(({ name }) => name === READ_AGAIN))
  Object.assign(source, { text: runOn(source.text), bytes: runOn(source.text).length });
const databaseOf = ({ dataFolder }) => join(dataFolder, "scribe.sqlite3");

test.beforeEach(({ scribe }) => archive.extractAllTo(scribe.dataFolder));

function query(path, sql) {
  const sqlite = new Sqlite(path);
  const rows = sqlite.prepare(sql).all();
  sqlite.close();
  return rows;
}

/** Settled suggestions are in no snapshot, so their facts are compared as they are stored. */
const factsOf = (scribe) => query(databaseOf(scribe), "SELECT suggestion_id, json FROM suggestion_facts");

async function expectWhole(scribe, facts) {
  const doctor = await scribe.run("doctor", "--json");
  expect(JSON.parse(doctor.stdout)).toMatchObject({ isHealthy: true, problems: [] });
  expect(factsOf(scribe)).toEqual(expect.arrayContaining(facts));
  for (const entry of archive.getEntries().filter(({ entryName }) => entryName.startsWith("projects/"))) {
    const [now, then] = [readFileSync(join(scribe.dataFolder, entry.entryName)), entry.getData()];
    expect(now).toEqual(entry.name === READ_AGAIN ? Buffer.from(runOn(String(then))) : then);
  }
  const storage = await startStorageProcess(scribe.dataFolder);
  const library = await readLibrary(storage.call).finally(storage.kill);
  expect(library).toMatchObject(LIBRARY);
}

test("a data folder of format 1 opens whole, and has the shape of a new one", async ({ scribe }) => {
  await expectWhole(scribe, factsOf(scribe));

  const shapeOf = (path) =>
    query(
      path,
      `SELECT t.type, t.name, c.name AS "column", c.type AS kind, c."notnull", c.dflt_value, c.pk
       FROM sqlite_schema AS t LEFT JOIN pragma_table_info(t.name) AS c ORDER BY 2, 3`,
    );
  const upgraded = shapeOf(databaseOf(scribe));
  rmSync(scribe.dataFolder, { recursive: true });
  await scribe.run("doctor");
  expect(upgraded).toEqual(shapeOf(databaseOf(scribe)));
});

test("a backup of format 1 restores whole", async ({ scribe }) => {
  const facts = factsOf(scribe);
  for (const lost of ["scribe.sqlite3", "projects"])
    rmSync(join(scribe.dataFolder, lost), { recursive: true });
  expect(await scribe.run("restore")).toMatchObject({ code: 0 });
  await expectWhole(scribe, facts);
});

test("a writer carries on in a project of format 1", async ({ app, page, scribe, withModel }) => {
  const model = await withModel(quietReader);
  await app.open();
  await expect(page.getByRole("note")).toHaveCount(3);
  await expect(app.draft.getByRole("img", { name: "The bell" })).toHaveJSProperty("naturalWidth", 8);
  await app.card("The source has 1871, not 1817").getByRole("button", { name: "Accept" }).click();

  // The release had outdated this card, because of the stray letter.
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.insertText("tidex");
  await page.getByLabel("Replace with").fill("tide");
  await app.button("Replace").click();
  await expect(app.card("Which tide?")).toBeVisible();

  await app.button("Start Agent").click();
  await expect(app.partner).toContainText("waiting");
  expect(JSON.stringify(model.requests[0].body)).toContain("That luck is slow.");
  await app.saved();
  await page.goto("about:blank");
  await scribe.stop();
  await scribe.run("export", "--to", "out.md");
  const exported = readFileSync(join(scribe.home, "out.md"), "utf8");
  expect(exported).toContain("the winter of 1871.[^1] It was *very* **heavy**");
  expect(exported).toContain("[^1]: See the *Report*, p. 4");
});
