import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import AdmZip from "adm-zip";
import { expect, test } from "./fixtures.ts";

const archive = new AdmZip(fileURLToPath(new URL("../released/format-1-misread/data.zip", import.meta.url)));
const inProject = ({ dataFolder }, ...path) => join(dataFolder, "projects", "default-project", ...path);
const TITLE = "The Weirs of Aldwater";

test.beforeEach(({ scribe }) => archive.extractAllTo(scribe.dataFolder));

function copyOfOriginal(scribe) {
  const [id] = readdirSync(inProject(scribe, "originals"));
  return scribe.file("copy.pdf", readFileSync(inProject(scribe, "originals", id, "weirs.pdf")));
}

test("the window reads a PDF of format 1 again, and its card and claims keep their places", async ({
  app,
  page,
  scribe,
}) => {
  await app.open();
  const reader = page.getByRole("region", { name: "Source", exact: true });
  const markedOn = async (number) =>
    (await reader.locator(`[data-page="${number}"] mark`).allTextContents()).join("");
  await app
    .card("The source has 46, not 64")
    .getByRole("button", { name: `${TITLE}, p. 213` })
    .click();
  await expect.poll(() => markedOn(3)).toContain("carried away 46 yards");
  await expect(app.card("1887.7")).toHaveCount(0);

  await page.getByRole("tab", { name: "Evidence" }).click();
  await page.getByText("Claims", { exact: true }).click();
  await expect(app.button("Supported 3")).toBeVisible();
  await app.card("dissolved by its founders").getByRole("button", { name: "p. 211" }).click();
  await expect.poll(() => markedOn(1)).toContain("dissolved by its founders in 1887");
  await app.card("badly overgrown").getByRole("button", { name: "p. 212" }).click();
  await expect.poll(() => markedOn(2)).toBe("a heron could stand on it all day");

  await reader.getByRole("button", { name: "Close the source" }).click();
  await app.pick("Upload Sources", copyOfOriginal(scribe));
  await expect(page.getByRole("alert")).toContainText(`copy.pdf is already in this project, as “${TITLE}”.`);
});

test("a command reads it again before it answers", async ({ scribe }) => {
  const { suggestions } = JSON.parse((await scribe.run("check", "--json")).stdout);
  expect(suggestions.filter(({ title }) => title.startsWith("The source has"))).toMatchObject([
    { replacement: "46", evidence: [{ source: "weirs.md", page: 3, title: TITLE, printedPage: "213" }] },
  ]);
  expect((await scribe.run("search", "dissolved in 1887")).stdout).toMatch(
    /^The Weirs of Aldwater, p\. 211\n.*in 1887\. Its/,
  );
  expect(await scribe.run("add-source", copyOfOriginal(scribe))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("It was not added again."),
  });
  expect(JSON.parse((await scribe.run("doctor", "--json")).stdout).problems).toEqual([]);
});

test("a text that the writer has changed is kept, without its false card", async ({ scribe }) => {
  const path = inProject(scribe, "sources", "weirs.md");
  const changed = readFileSync(path, "utf8").replace("miller", "cooper");
  writeFileSync(path, changed);
  const { stdout, stderr } = await scribe.run("check");
  expect(stderr).toContain("its text has been changed by hand");
  expect(stdout).toContain(`${TITLE}, p. 213`);
  expect(stdout).not.toContain("has 1887.7");
  expect(readFileSync(path, "utf8")).toBe(changed);
});
