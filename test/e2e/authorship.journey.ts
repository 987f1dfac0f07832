import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { firstCycle } from "../support/scripted-model.ts";
import { expect, test } from "./fixtures.ts";

test("remembers a reason for saying no, and says what the model wrote", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  const edit = (title, quote, replacement) => [
    "create_suggestion",
    { kind: "edit", title, quote, replacement },
  ];
  const model = await withModel(
    firstCycle([["read_document"]], [edit("Grander", "big", "prodigious"), edit("Exact", "ship", "brig")]),
  );
  await scribe.run("import", scribe.file("One.md", "He sailed on a big ship."));
  await app.open();
  await app.button("Start Agent").click();

  await app.card("Grander").getByRole("button", { name: "Say why" }).click();
  await page.getByLabel("Why not?").fill("Keep my short words.");
  await app.button("Dismiss and remember").click();
  await expect(app.card("Grander")).toBeHidden();
  await app.card("Exact").getByRole("button", { name: "Accept" }).click();
  await expect.poll(() => JSON.stringify(model.requests.at(-1).body)).toContain("Keep my short words.");

  await app.button("Settings").click();
  await page.getByRole("tab", { name: "House rules" }).click();
  await expect(page.getByLabel("house rule", { exact: true })).toHaveValue("Keep my short words.");
  await page.getByRole("tab", { name: "AI use" }).click();
  await expect(page.getByRole("dialog")).toContainText("1 of 6 words (17%)");
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("Export as Word").click()]);
  expect(strFromU8(unzipSync(readFileSync(await file.path()))["word/document.xml"])).toContain("brig");

  await page.goto("about:blank");
  await scribe.stop();
  expect((await scribe.run("ai-use")).stdout).toContain("“brig” (scripted/reader");
});
