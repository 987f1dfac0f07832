import { subagentOf } from "../support/planning.ts";
import { childrenOf } from "../support/processes.ts";
import { bookOf, quietReader, READ, WAIT } from "../support/scripts.ts";
import { expect, test } from "./fixtures.ts";

const suggest = (remark) => ({ calls: [["create_suggestion", remark]] });
const NOTE = { kind: "note", title: "Which whale?", quote: "whale" };

test("asks about a selection, sees the answer stream, replies on a card and pins it", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  const rest = Promise.withResolvers();
  async function* answer() {
    yield "It is **vague**. ";
    await rest.promise;
    yield `![tracker](${model.baseUrl}/pixel.png) <img src=x onerror="document.title='run'">`;
  }
  const model = await withModel(({ message, turn }) => {
    const id = /"id":"(\w+)"/.exec(message)?.[1];
    if (id) return turn ? { text: "Then I leave it." } : { calls: [["retract_suggestion", { id }]] };
    return turn ? { text: "" } : { ...suggest(NOTE), stream: answer() };
  });
  await scribe.run("import", scribe.file("Draft.md", "We saw a whale\n\nIt sank."));
  await app.open();
  const box = page.getByRole("textbox", { name: "Message to the partner" });
  const conversation = page.getByRole("list", { name: "Conversation" });

  await app.draft.getByText("We saw a whale").click();
  await page.keyboard.press("End");
  for (let letter = 0; letter < 5; letter++) await page.keyboard.press("Shift+ArrowLeft");
  await app.button("Ask the partner").click();
  await expect(box).toBeFocused();
  await box.fill("Is this clear?");
  await box.press("Enter");
  await expect(conversation.locator("strong")).toHaveText("vague");
  expect(model.requests[0].message).toContain('a selection that reads "whale"');

  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "変換", selectionStart: 2, selectionEnd: 2 });
  rest.resolve();
  await expect(app.button("Send")).toBeVisible();
  await input.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await input.send("Input.insertText", { text: "変換" });
  await expect(box).toHaveValue("変換");
  await expect(conversation).toContainText("[tracker]");
  await expect(conversation.locator("img")).toHaveCount(0);
  await expect(conversation.getByRole("listitem")).toHaveCount(2);
  await expect(app.partner).toContainText("stopped");

  await page.getByRole("tab", { name: "Suggestions" }).click();
  const card = app.card(NOTE.title);
  await card.getByRole("button", { name: "Pin" }).click();
  await expect(card.getByRole("button", { name: "Unpin" })).toBeVisible();
  await card.getByRole("button", { name: "Reply" }).click();
  await box.press("Enter");
  await expect(card).toContainText("Then I leave it.");
  expect(model.requests.at(-1).results).toEqual([expect.stringContaining("pinned")]);

  await app.restart();
  await expect(app.card("Which whale?")).toContainText("変換");
});

test("reviews all after an estimate, and stops at the writer's daily limit", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  const rest = Promise.withResolvers();
  const model = await withModel(async (request) => {
    if (!request.message.includes("] Paragraph 0.")) await rest.promise;
    return { ...quietReader(request), usage: { prompt_tokens: 2_000, completion_tokens: 0 } };
  });
  await scribe.run("import", scribe.file("Book.md", bookOf(60)));
  await app.open();
  await app.button("Review all").click();
  await expect(page.getByRole("dialog")).toContainText(/3,721 words.*at most \d+ thousand tokens/);
  expect(model.requests).toEqual([]);
  await app.button("Start the review").click();
  await expect(page.getByText(/^[1-9][\d,]* of 3,721 words reviewed/)).toBeVisible();
  await app.restart();
  await expect(page.getByText(/^[1-9][\d,]* of 3,721 words reviewed/)).toBeVisible();
  rest.resolve();
  await app.button("Go on").click();
  await app.button("Start the review").click();
  await expect(app.partner).toContainText("waiting");
  await expect(page.getByText("words reviewed")).toBeHidden();

  await app.button("Settings").click();
  await page.getByRole("tab", { name: "Limits" }).click();
  await page.getByLabel("Seconds of quiet").fill("1");
  await page.getByLabel("Tokens a day").fill("1000");
  await app.button("Close").click();
  await app.draft.getByText("Paragraph 0.").click();
  const sent = model.requests.length;
  await page.keyboard.type("More.");
  await expect.poll(() => model.requests.length).toBeGreaterThan(sent);
  await page.keyboard.type(" And more.");
  await expect(app.partner).toContainText("Today's budget of 1 thousand tokens is spent");
});

test("recovers from an agent process that was killed during a tool call", async ({
  app,
  scribe,
  withModel,
}) => {
  const inTool = Promise.withResolvers();
  let isKilled = false;
  await withModel((request) => {
    const { messages } = request.body;
    const answered = new Set(messages.map((message) => message.tool_call_id));
    if (messages.some((message) => message.tool_calls?.some(({ id }) => !answered.has(id))))
      return { status: 400 };
    if (subagentOf(request)) return new Promise(() => inTool.resolve());
    if (isKilled) return [READ, suggest(NOTE)][request.turn] ?? WAIT;
    return { calls: [["subagent", { agent: "researcher", task: "Look for whales." }]] };
  });
  await scribe.run("import", scribe.file("Draft.md", "We saw a whale."));
  await app.open();
  await app.button("Start Agent").click();
  await inTool.promise;
  isKilled = process.kill(childrenOf(scribe.pid).agent, "SIGKILL");

  await expect(app.partner).toContainText("stopped");
  await app.button("Start Agent").click();
  await expect(app.card(NOTE.title)).toBeVisible();
  await expect(app.partner).toContainText("waiting");
});
