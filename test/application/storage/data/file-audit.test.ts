import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { diskWorkspaceFiles } from "../../../../adapters/filesystem/workspace-files.ts";
import { projectId } from "../../../support/storage.ts";
import { temporaryFolder } from "../../../support/temporary-folder.ts";
import { backupStoreIn, openStorageIn } from "../../../support/vault.ts";

const IMAGE = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>')}`;

async function library() {
  const root = temporaryFolder();
  const storage = openStorageIn(root, { files: diskWorkspaceFiles(root), backupStore: backupStoreIn(root) });
  const { must, file } = storage;
  await storage.importDraft(
    `![A dot](${IMAGE})\n\nThe log says “the bell rang twice before the cold grey dawn”.`,
  );
  const log = file("Log.html", "<p>That night the bell rang thrice before the cold grey dawn.</p>");
  const source = await must("source.import", { projectId, file: log });
  const backup = await must("backup.create", null);
  const inProject = (...path) => join(root, "projects", projectId, ...path);
  const paths = {
    source: inProject("sources", "Log.md"),
    original: inProject("originals", source.id, "Log.html"),
    image: inProject("images", readdirSync(inProject("images"))[0]),
  };
  const problems = async () => (await must("maintenance.verify", null)).problems;
  const copyBack = () =>
    cpSync(join(root, "backups", backup.name, "projects"), join(root, "projects"), { recursive: true });
  return { ...storage, paths, problems, copyBack, backup, source };
}

const FAULTS = [
  { fault: "missing", words: "is missing", spoil: (path) => rmSync(path) },
  { fault: "changed", words: "is empty", spoil: (path) => writeFileSync(path, "") },
  {
    fault: "changed",
    words: "has changed",
    spoil: (path) => writeFileSync(path, readFileSync(path).reverse()),
  },
];

describe("the doctor, on a project's files", () => {
  it.each(["source", "original", "image"])(
    "finds the %s missing, emptied or changed, until it is copied back",
    async (kind) => {
      const { paths, problems, copyBack, backup } = await library();
      for (const { fault, words, spoil } of FAULTS) {
        spoil(paths[kind]);
        const message = expect.stringMatching(`${words}.*the backup ${backup.name}`);
        expect(await problems()).toEqual([{ kind: `${fault}-${kind}`, message }]);
        copyBack();
        expect(await problems()).toEqual([]);
      }
    },
  );

  it("knows a first release's source by its backups", async () => {
    const { paths, problems, database } = await library();
    database.run("DELETE FROM file_checksums");
    writeFileSync(paths.source, readFileSync(paths.source).reverse());
    rmSync(paths.original);
    expect((await problems()).map(({ kind }) => kind)).toEqual(["changed-source", "missing-original"]);
  });

  it("raises no alarm for a source that is renamed, in the trash or back from it", async () => {
    const { must, problems, source } = await library();
    await must("source.rename", { sourceId: source.id, name: "Diary" });
    expect(await problems()).toEqual([]);
    await must("source.trash", { sourceId: source.id });
    expect(await problems()).toEqual([]);
    await must("trash.restore", { id: source.id });
    expect(await problems()).toEqual([]);
  });
});

describe("a source file that is copied back", () => {
  it.each(FAULTS)("is searched and checked against again after it $words", async ({ spoil }) => {
    const { paths, copyBack, must, snapshot } = await library();
    async function found() {
      await must("checks.run", { projectId });
      const { passages } = await must("evidence.search", { projectId, query: "bell" });
      return [passages.length, (await snapshot()).suggestions.some(({ evidence }) => evidence.length > 0)];
    }
    spoil(paths.source);
    expect(await found()).toEqual([0, false]);
    copyBack();
    expect(await found()).toEqual([1, true]);
  });
});
