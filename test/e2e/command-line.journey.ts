import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { firstCycle } from "../support/scripted-model.ts";
import { expect, test } from "./fixtures.ts";

test("imports documents and exports the open one, a named one or all", async ({ scribe }) => {
  await scribe.run("import", scribe.file("One.md", "# One\n"), scribe.file("Two.md", "*Two*\n"));
  const exported = async (...args) => {
    expect((await scribe.run("export", ...args, "--to", "out.md")).code).toBe(0);
    return readFileSync(join(scribe.home, "out.md"), "utf8");
  };
  expect([await exported(), await exported("One"), await exported("--all")]).toEqual([
    "*Two*\n",
    "# One\n",
    "# One\n\n*Two*\n",
  ]);
});

test("names the files of a folder that it skips, and fails", async ({ scribe }) => {
  mkdirSync(join(scribe.home, "book", "empty"), { recursive: true });
  for (const name of ["1.md", "2.odt", "3.doc", "cover.png", ".DS_Store"])
    scribe.file(`book/${name}`, "Text.");
  for (const command of ["import", "add-source"])
    expect(await scribe.run(command, "book")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('"1'),
      stderr: expect.stringMatching(/^scribe: book: Not imported: 2\.odt, 3\.doc\. .*\n$/),
    });
});

test("passes over a spreadsheet in a folder, and says how to split a book", async ({ scribe }) => {
  mkdirSync(join(scribe.home, "book"));
  scribe.file("book/dates.xlsx", "1851");
  scribe.file("book/Book.txt", "Chapter 1\n\nRain.\n\nChapter 2\n\nSun.");
  expect(await scribe.run("import", "book")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("--split 1"),
    stderr: expect.stringContaining("dates.xlsx"),
  });
});

test("exports over an imported file without losing it", async ({ scribe }) => {
  const read = (name) => readFileSync(join(scribe.home, name), "utf8");
  await scribe.run("import", scribe.file("Book.md", "_Mine_"));
  expect((await scribe.run("export", "--to", "Book.md")).stdout).toContain('"Book (old).md"');
  expect((await scribe.run("export", "--to", "Book.md")).stdout).toBe("Wrote Book.md.\n");
  await scribe.run("export", "--original", "--to", "Back.md");
  expect(["Book.md", "Book (old).md", "Back.md"].map(read)).toEqual(["*Mine*\n", "_Mine_", "_Mine_"]);
});

test("finishes a batch after its reader has left", async ({ scribe }) => {
  const child = scribe.start([
    "import",
    ...["One", "Two", "Three"].map((name) => scribe.file(`${name}.md`, name)),
  ]);
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect((await scribe.run("export", "Three", "--to", "out.md")).code).toBe(0);
});

test("reviews, and makes no request for an unchanged project", async ({ scribe, withModel }) => {
  const remark = { kind: "edit", title: "Slip", quote: "teh", replacement: "the" };
  const model = await withModel(
    firstCycle([["read_document"]], [["create_suggestion", remark], ["wait_for_changes"]]),
  );
  await scribe.run("import", scribe.file("One.md", "On teh sea."));

  const { code, stdout } = await scribe.run("review", "--json");
  expect(code).toBe(0);
  expect(JSON.parse(stdout).suggestions).toMatchObject([{ document: "One", ...remark }]);
  expect((await scribe.run("review", "--all")).stdout).toContain("Slip");
  expect(model.requests).toHaveLength(2);
});

test("stops a review at Ctrl+C, and keeps what it had found", async ({ scribe, withModel }) => {
  const found = Promise.withResolvers();
  const script = firstCycle(
    [["read_document"]],
    [["create_suggestion", { kind: "note", title: "Which sea?", quote: "the sea" }]],
  );
  await withModel((request) => {
    if (request.turn < 2) return script(request);
    found.resolve();
    return new Promise(() => undefined);
  });
  await scribe.run("import", scribe.file("One.md", "On the sea."));

  const review = scribe.start(["review"]);
  await found.promise;
  review.kill("SIGINT");
  // Storage and the agent share its standard error, so that closes only once they too have ended.
  const [errors, ending] = await Promise.all([text(review.stderr), once(review, "exit")]);
  expect([errors, ending]).toEqual(["", [null, "SIGINT"]]);

  const { code, stdout } = await scribe.run("review", "--json");
  expect(code).toBe(0);
  expect(JSON.parse(stdout).suggestions).toMatchObject([{ title: "Which sea?" }]);
});

test("fails with one clear line", async ({ scribe }) => {
  const failureOf = async (...args) => {
    const { code, stderr } = await scribe.run(...args);
    expect([code, stderr.trim().split("\n").length]).toEqual([1, 1]);
    return stderr;
  };
  expect(await failureOf("import", "absent.md")).toContain("absent.md could not be read");
  expect(await failureOf("export", "Absent", "--to", "a.md")).toContain('no document titled "Absent"');
  expect(await failureOf("export", "--to", "a.md", "--project", "Absent")).toContain(
    'no project named "Absent"',
  );
  expect(await failureOf("improt", "a.md")).toContain('scribe: There is no command "improt"');
  expect(await failureOf("check", "--jsno")).toContain("Did you mean --json?");
  expect(await failureOf("check", "--data-dir", "")).toContain("Give a folder");
  expect(await failureOf("check", "--data-dir", scribe.file("a.md", ""))).toContain(
    "cannot be the data folder",
  );
  expect(await failureOf("review")).toContain("No model is set up");

  writeFileSync(
    join(scribe.dataFolder, "scribe.sqlite3"),
    "This is not a database at all, but it is long enough to be read as one.",
  );
  expect(await failureOf("export", "--to", "a.md")).toContain("scribe.sqlite3");
});
