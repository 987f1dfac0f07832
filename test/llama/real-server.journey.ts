// npm run test:llama. It asks nothing of the model's judgement, which `npm run bench -- judgement` scores.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../e2e/fixtures.ts";
import { put } from "../support/pi-files.ts";
import { startLlamaServer } from "./llama-server.ts";

const SOURCE = "The Marigold sailed from Leith in 1887. She carried 40 tons of wool.";
const CLAIMS = ["The Marigold left Leith in 1887.", "The Marigold carried tons of coal."];

/** Outside a form, a tiny model may ramble until its window is full. */
const MAX_REPLY_TOKENS = Number(process.env.LLAMA_REPLY_TOKENS ?? 1_024);

let server;
test.beforeAll(async () => void (server = await startLlamaServer()));
test.afterAll(() => server?.stop());
test.afterEach(() => expect(server.refusals()).toEqual([]));

test.beforeEach(async ({ app, page, scribe }) => {
  put(join(scribe.dataFolder, "pi", "settings.json"), { httpIdleTimeoutMs: "disabled" });
  const models = [{ id: "model", maxTokens: MAX_REPLY_TOKENS }];
  const provider = { baseUrl: server.address, api: "openai-completions", models };
  put(join(scribe.dataFolder, "pi", "models.json"), { providers: { "llama-cpp": provider } });
  await scribe.run("add-source", scribe.file("Log.md", SOURCE));
  await scribe.run("import", scribe.file("Draft.md", CLAIMS.join("\n\n")));
  await app.open();
  await app.button("Set up a model").click();
  const dialog = page.getByRole("dialog", { name: "Settings" });
  await dialog.getByRole("combobox", { name: "Provider" }).fill("llama.cpp");
  await page
    .getByRole("option", { name: /llama.cpp/ })
    .first()
    .click();
  await dialog.getByLabel("Address").fill(server.address);
  await app.button("List models").click();
  await expect(dialog.getByLabel("Context window")).toHaveValue("8,192");
  await app.button("Use this model").click();
  await expect(dialog.getByRole("status")).toContainText("Saved");
  await dialog.getByRole("button", { name: "Close" }).click();
});

async function whenAnswered(app, act) {
  const before = server.answered();
  await act();
  await expect(app.partner).toContainText("working");
  await expect(app.partner).not.toContainText("working");
  expect(server.answered(), await app.partner.textContent()).toBeGreaterThan(before);
}

test("Review all gets a report on the page, with evidence that is real", async ({ app, scribe }) => {
  await app.button("Review all").click();
  await whenAnswered(app, () => app.button("Start the review").click());
  await expect(app.partner).toContainText("waiting", { timeout: 1_000 });
  await scribe.stop();

  const answered = server.answered();
  const { claims } = JSON.parse((await scribe.run("review", "--all", "--json")).stdout);
  expect(server.answered(), "nothing is left unread").toBe(answered);
  expect(claims.length).toBeGreaterThan(0);
  for (const { sentence, evidence } of claims) {
    expect(CLAIMS).toContain(sentence);
    for (const { quote } of evidence) expect(SOURCE).toContain(quote);
  }
});

test("a live cycle comes to rest, a question is answered, and the text is untouched", async ({
  app,
  page,
  scribe,
}) => {
  await whenAnswered(app, () => app.button("Start Agent").click());
  // A model that rambles or calls no tools cannot finish a cycle, and the writer must be told why.
  await expect(app.partner).toContainText(/waiting|tools|cut off/, { timeout: 1_000 });
  console.log(`After the cycle: ${await app.partner.textContent()}`);

  await page.getByRole("tab", { name: "Chat" }).click();
  const box = page.getByRole("textbox", { name: "Message to the partner" });
  await box.fill("In a word, which port did the ship leave?");
  const before = server.answered();
  await box.press("Enter");
  await expect.poll(server.answered).toBeGreaterThan(before);
  await expect(app.button("Send")).toBeVisible();
  const answer = page.getByRole("list", { name: "Conversation" }).getByRole("listitem").nth(1);
  await expect(answer).toContainText(/\w/, { timeout: 10_000 });
  console.log(`The answer: ${await answer.textContent()}`);

  await scribe.stop();
  const exported = scribe.file("Out.md", "");
  await scribe.run("export", "--to", exported);
  expect(readFileSync(exported, "utf8").trim()).toBe(CLAIMS.join("\n\n"));
});
