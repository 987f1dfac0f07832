// npm run test:checker. The first run downloads the models.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { modelHandlers } from "../../adapters/onnx/models.ts";
import { expect, test } from "../e2e/fixtures.ts";
import { realModels } from "../support/real-models.ts";

const SOURCE = `In the domestic duck the bones of the wing are lighter than in the wild duck, since it flies less.

# The wreck

The vessel foundered in a tempest off the headland. Her cargo of wool had been insured at Leith.`;
const OPPOSITE = "A farmyard duck has heavier wing bones than a wild one.";
const DENIED = "The wool that she carried was not insured.";
const REWORDED = "The vessel sank in a storm near the headland.";

let folder;
test.beforeAll(() => void (folder = realModels()));

async function setUp(scribe, draft) {
  await scribe.run("add-source", scribe.file("Notes.md", SOURCE));
  await scribe.run("import", scribe.file("Draft.md", draft));
  expect((await scribe.run("checker", "install", "--from", folder)).stdout).toContain("is installed");
}

test("the graphs that Scribe builds give PyTorch's logits", async () => {
  const models = modelHandlers(async ({ name }) => join(folder, name));
  const duck = "The bones of the wing weigh less in the domestic duck than in the wild duck.";
  // From transformers, in 32 bits. The second is long enough for DeBERTa's logarithmic distances.
  const cases = [
    [duck, "The tame duck’s wing bones are heavier — in 1,859 cafés.", [-3.5761, 0.929, 3.1362, 3.2695]],
    [`${duck} `.repeat(12).trim(), "A tame duck has lighter wings.", [-0.7845, 3.997, -3.4527, 5.6615]],
  ];
  for (const [premise, claim, logits] of cases) {
    const entailment = await models["models.entail"]({ premise, claim });
    const relevance = await models["models.relevance"]({ query: premise, passage: claim });
    expect([...Object.values(entailment.value), relevance.value]).toEqual(
      logits.map((each) => expect.closeTo(each, 3)),
    );
  }
});

test("at the command line it checks and searches by meaning, stays out of backups, and can be removed", async ({
  scribe,
}) => {
  await setUp(scribe, [OPPOSITE, DENIED, REWORDED, "Die Wolle war in Leith nicht versichert."].join("\n\n"));
  const json = async (...args) => JSON.parse((await scribe.run(...args, "--json")).stdout);

  expect((await json("check")).suggestions).toMatchObject([
    { kind: "edit", quote: "heavier", replacement: "lighter", author: { name: "on-device" } },
    { kind: "note", quote: DENIED },
  ]);
  expect((await json("search", "ship sinks in storm")).passages).toMatchObject([{ heading: "The wreck" }]);

  await scribe.run("backup");
  const backedUp = readdirSync(join(scribe.dataFolder, "backups"), { recursive: true });
  expect(backedUp.filter((path) => /checker|safetensors/.test(path))).toEqual([]);

  const embedder = join(scribe.dataFolder, "checker", "embedder.onnx");
  writeFileSync(embedder, readFileSync(embedder).reverse());
  await scribe.run("import", scribe.file("More.md", "The wool was insured by brokers in Leith."));
  expect((await scribe.run("check")).stderr).toContain("embedder.onnx is damaged");

  await scribe.run("checker", "remove");
  expect(existsSync(join(scribe.dataFolder, "checker"))).toBe(false);
  expect((await json("check")).suggestions).toEqual([]);
});

test("in the window it judges what is typed, and keeps its verdicts in the ledger", async ({
  app,
  page,
  scribe,
}) => {
  await setUp(scribe, REWORDED);
  await app.open();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText(` ${OPPOSITE}`);
  const card = app.card("The source seems to say the opposite");
  await expect(card).toContainText("On-device");
  await card.getByRole("button", { name: "Accept" }).click();
  await expect(app.draft).toContainText("has lighter wing bones");

  await page.getByRole("tab", { name: "Evidence" }).click();
  await page.getByText("Claims", { exact: true }).click();
  await expect(app.card(REWORDED)).toContainText(/Supported.*On-device/);
  await expect(app.card("has lighter wing bones")).toContainText("Supported");

  await app.button("Settings").click();
  await page.getByRole("tab", { name: "Checker" }).click();
  await app.button("Remove").click();
  await expect(page.getByRole("button", { name: /^Download/ })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.card(REWORDED)).toHaveCount(0);
});
