import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { firstCycle, startScriptedModel } from "../support/scripted-model.ts";
import { READ, report as reportOf, WAIT } from "../support/scripts.ts";
import { expect, test } from "./fixtures.ts";

const KEY = "my own $ecret";

test("goes from no model to a working one, and follows it in Activity", async ({
  app,
  page,
  scribe,
  shell,
}) => {
  const read = firstCycle([["read_document"], ["grep", { pattern: "whale" }]]);
  const trials = [new Promise(() => undefined), reportOf()];
  let isDown = true;
  const model = await startScriptedModel((request) => {
    if (request.headers.authorization !== `Bearer ${KEY}`) return { status: 401 };
    if (request.message.startsWith("This is a test")) return trials.shift();
    return isDown ? { status: 404 } : { ...read(request), reasoning: "Is it a fish?" };
  });
  const received = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(payload)));
  await scribe.run("import", scribe.file("Draft.md", "We saw a whale."));
  await app.open();

  await app.button("Set up a model").click();
  const dialog = page.getByRole("dialog", { name: "Settings" });
  await dialog.getByRole("combobox", { name: "Provider" }).fill("olla");
  await page.getByRole("option", { name: "Ollama" }).click();
  await expect(dialog.getByLabel("Address")).toHaveValue(/11434/);
  // Before any button is pressed, so that the preset's own port is never contacted.
  await dialog.getByLabel("Address").fill(model.baseUrl);
  await dialog.getByLabel("API key").fill("wrong");
  expect([model.listings, model.requests]).toEqual([[], []]);

  await app.button("List models").click();
  await expect(dialog.getByRole("combobox", { name: "Model" })).toHaveValue("reader");
  await expect(dialog.getByLabel("Context window")).toHaveValue("32,768");
  await app.button("Test connection").click();
  await expect(dialog.getByRole("status")).toContainText("did not accept the key");
  await dialog.getByLabel("API key").fill(KEY);
  await app.button("Test connection").click();
  await expect.poll(() => trials.length).toBe(1);
  await app.button("Cancel").click();
  await expect(dialog.getByRole("status")).toHaveText("The test was cancelled.");
  await app.button("Test connection").click();
  await expect(dialog.getByRole("status")).toHaveText("reader answered, and can call tools.");
  await app.button("Use this model").click();
  await expect(dialog.getByRole("status")).toContainText("Saved");
  await expect(dialog.getByLabel("API key")).toHaveValue("");
  await dialog.getByRole("button", { name: "Close" }).click();

  await app.button("Start Agent").click();
  await expect(app.partner).toContainText("does not know this model");
  isDown = false;
  await app.button("Retry").click();
  await expect(app.partner).toContainText("waiting");
  await expect(page.getByRole("contentinfo")).toContainText(/reader.*220 tokens today.*Context.*revision/);
  const welcome = page.getByRole("region", { name: "About the partner" });
  const firstTip = await welcome.textContent();
  await app.button("Next tip").click();
  await expect(welcome).not.toHaveText(firstTip);
  await page.reload();
  await page.getByRole("tab", { name: "Activity" }).click();
  const activity = page.getByRole("list", { name: /^Activity/ });
  await expect(activity).toContainText(
    /Finished this reading.*Searched the sources for “whale”.*Read the draft/,
  );
  await activity.getByText("Thought it over").first().click();
  await expect(activity.getByText("Is it a fish?")).toBeVisible();
  await expect(
    activity.locator("xpath=ancestor-or-self::*[@aria-live or @role='status' or @role='log']"),
  ).toHaveCount(0);
  if (shell === "browser") expect(received.join()).toContain("Is it a fish?");
  expect(received.join()).not.toContain("ecret");

  writeFileSync(join(scribe.dataFolder, "pi", "settings.json"), "{");
  await app.restart();
  await expect(app.partner).toContainText(/offline.*settings\.json cannot be used/);
  await page.getByRole("tab", { name: "Activity" }).click();
  await expect(page.getByRole("list", { name: /^Activity/ }).getByRole("listitem")).toHaveCount(1);
  model.close();
});

test("shows subagents at work, and keeps what a model or a source says inert", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  const report = Promise.withResolvers();
  const model = await withModel(({ agent, turn, message }) => {
    if (agent === "researcher" && turn === 0)
      return { calls: [["subagent", { agent: "sceptic", task: markup }]] };
    if (agent) return report.promise;
    if (message.includes("Well?")) return { text: markup };
    const remark = { title: markup.slice(0, 100), quote: "whale", body: markup };
    const calls = [
      ["create_suggestion", { ...remark, kind: "insert", replacement: markup }],
      [
        "create_suggestion",
        { ...remark, kind: "note", title: "Cited", evidence: [{ source: "log.md", quote: "The log says" }] },
      ],
      ["subagent", { agent: "researcher", task: markup }],
    ];
    return [READ, { text: markup, calls }][turn] ?? WAIT;
  });
  // The scripted server stands for a remote host: it is another origin, and it records every GET.
  const remote = `${model.baseUrl}/pixel.png`;
  const markup = [
    `<img src=${remote} onerror=window.ran=1>`,
    "<script>window.ran=1</script>",
    `![pixel](${remote})`,
    "[Press me](javascript:window.ran=1)",
    `<iframe src="${remote}"></iframe><style>@import "${remote}";</style>`,
  ].join("\n\n");
  await scribe.run("import", scribe.file("Draft.md", "We saw a whale."));
  await scribe.run("add-source", scribe.file("log.md", `The log says so.\n\n${markup}`));
  await app.open();

  await app.button("Start Agent").click();
  const tree = page.getByRole("region", { name: "Subagents" });
  await expect(tree.getByRole("listitem").getByRole("listitem")).toContainText(
    /sceptic.*<img.*working, \d+ s/,
  );
  await expect(tree).toContainText(/researcher.*delegating/);
  await expect(page.getByRole("contentinfo")).toContainText("subagent…");
  report.resolve({ text: markup });
  await expect(app.partner).toContainText("waiting");
  await expect(tree).toHaveCount(0);

  const isInert = async () => {
    await expect(
      page.locator(`#root :is(script, iframe, [onerror], [href^="javascript"], [src^="http"])`),
    ).toHaveCount(0);
    expect([await page.evaluate(() => window.ran), model.listings]).toEqual([undefined, []]);
  };
  await expect(app.card("Cited")).toContainText("<script>");
  const insert = app.card("<img");
  await insert.getByRole("button", { name: "<img" }).click();
  await expect(app.draft.locator("textarea")).toHaveValue(/Press me/);
  await isInert();
  await insert.getByRole("button", { name: "Accept" }).click();
  await app.saved();
  await page.getByRole("button", { name: /^log/ }).first().click();
  await expect(page.getByText("Press me", { exact: true })).toHaveCount(2);
  await isInert();
  await app.button("Close the source").click();
  await page.getByRole("textbox", { name: "Message to the partner" }).fill("Well?");
  await app.button("Send").click();
  await expect(page.getByRole("list", { name: "Conversation" })).toContainText("Press me");
  await isInert();
  await page.getByRole("tab", { name: "Activity" }).click();
  await page.getByText("Said: <img").first().click();
  await expect(page.locator(".activity-list pre")).toContainText("<script>");
  await isInert();

  // The page's policy is the second line of defence, should markup ever get through.
  const refused = await page.evaluate((source) => {
    const violation = new Promise((resolve) => addEventListener("securitypolicyviolation", resolve));
    new Image().src = source;
    return violation.then((event) => event.effectiveDirective);
  }, remote);
  expect([refused, model.listings]).toEqual(["img-src", []]);
});
