import { spawnSync } from "node:child_process";
import { copyFileSync, cpSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.ts";

test.skip(
  ({ shell }) => shell !== "browser" || process.platform === "win32",
  "Windows lets nobody replace an open file, and only a tab outlives Scribe.",
);

test("keeps the text when the database is overwritten, moved or restored behind an open tab", async ({
  app,
  page,
  scribe,
}) => {
  const database = join(scribe.dataFolder, "scribe.sqlite3");
  const older = join(scribe.home, "older");
  await scribe.run("import", scribe.file("Book.md", "Imported."));
  await scribe.run("add-source", scribe.file("Log.md", "A source."));
  cpSync(scribe.dataFolder, older, { recursive: true });
  await app.open();
  await app.draft.press("End");
  await page.keyboard.type(" Saved.");
  await app.saved();

  const news = page.getByText("while Scribe was open");
  for (const [word, displace] of Object.entries({
    " Overwritten.": () => copyFileSync(join(older, "scribe.sqlite3"), database),
    " Moved.": () => renameSync(scribe.dataFolder, join(scribe.home, "moved")),
  })) {
    displace();
    await expect(page.getByText("Not saved. The database was replaced")).toBeVisible();
    await page.keyboard.type(word);
    await expect(news).toBeVisible();
    await app.saved();
    await app.button("Close").click();
    await app.draft.press("End");
  }
  const text = "Imported. Saved. Overwritten. Moved.";
  await expect(app.draft).toHaveText(text);
  expect(readdirSync(join(scribe.dataFolder, "projects", "default-project", "sources"))).toEqual(["Log.md"]);
  expect((await scribe.run("backup")).stderr).toContain("in use by Scribe in your browser");
  await scribe.stop();

  // A limit on the size of files stands for a full disk, on which a small export still fits.
  const limited = ["-c", 'ulimit -f 16; exec "$@"', "sh", ...scribe.command("export", "--to", "out.md")];
  expect(spawnSync("sh", limited, { cwd: scribe.home, env: scribe.env, encoding: "utf8" }).stderr).toBe("");
  expect(readFileSync(join(scribe.home, "out.md"), "utf8").trim()).toBe(text);

  cpSync(join(older, "backups"), join(scribe.dataFolder, "backups"), { recursive: true });
  const [backup] = readdirSync(join(older, "backups")).toSorted().toReversed();
  expect((await scribe.run("restore", backup)).code).toBe(0);
  await expect(page.getByText("Saved", { exact: true })).toHaveCount(0);
  await scribe.serve();
  await expect(page.getByText("is kept as the document “Book (recovered)”")).toBeVisible();
  await expect(app.draft).toHaveText("Imported.");
  await page
    .getByRole("button", { name: /^Book \(recovered\)/ })
    .first()
    .click();
  await expect(app.draft).toHaveText(text);
});
