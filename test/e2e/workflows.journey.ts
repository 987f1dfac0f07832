import { planner, subagentOf } from "../support/planning.ts";
import { isSummary } from "../support/scripts.ts";
import { expect, test } from "./fixtures.ts";

/** Claims a full window at every turn of the partner's, so that its conversation is summarised again and again. */
const crowded = (request) =>
  isSummary(request) || subagentOf(request)
    ? planner(request)
    : {
        ...planner(request),
        text: `<think>${"So. ".repeat(12_000)}</think>`,
        usage: { prompt_tokens: 40_000, completion_tokens: 1 },
      };

test("goes from /clarify to an accepted outline, through a restart and a summary", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  const model = await withModel(crowded);
  await scribe.run("add-source", scribe.file("log.md", "We sailed late."));
  await app.open();
  const box = page.getByRole("textbox", { name: "Message to the partner" });
  await box.fill("/clarify the voyage");
  await box.press("Enter");
  await app.button("Sailors").click();
  await expect(app.card("What should they believe?")).toBeVisible();

  await app.restart();
  await page.getByRole("tab", { name: "Plan" }).click();
  await page.getByLabel("Your own answer").fill("That luck is slow.");
  await app.button("Answer").click();
  await app.card("Proposed brief").getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("Thesis").fill("Luck is slow.");
  await app.button("Done").click();
  await app.button("Accept and plan").click();
  await app.card("Proposed outline").getByRole("button", { name: "Accept" }).click();
  await expect(app.card("Your brief")).toContainText("Luck is slow.");
  const seen = JSON.stringify(model.requests.findLast((request) => !isSummary(request)).body);
  expect(seen).toMatch(/Notes on the conversation.*That luck is slow.*Thesis: Luck is slow/);

  await app.button("Insert as headings").click();
  await expect(app.draft.getByRole("heading")).toHaveText(["The delay", "The islands"]);
  await page.keyboard.type("We sailed very late.");
  await expect(app.card("Your outline")).toContainText("4 / 500");
  await expect(app.partner).toContainText("stopped");
});

test("resumes an /ultraplan that a restart cut short, and names the missing reviewer", async ({
  app,
  page,
  withModel,
}) => {
  let hasRestarted = false;
  const model = await withModel((request) => {
    if (subagentOf(request) !== "sceptic") return crowded(request);
    return hasRestarted ? { status: 400 } : new Promise(() => undefined);
  });
  await app.open();
  await page.getByRole("tab", { name: "Plan" }).click();
  await page.getByRole("button", { name: "/ultraplan" }).click();
  await expect(page.getByText("4 of 5 have reported")).toBeVisible();

  const sent = model.requests.length;
  await app.restart();
  hasRestarted = true;
  await page.getByRole("tab", { name: "Plan" }).click();
  await expect(app.button("Resume")).toBeVisible();
  expect(model.requests).toHaveLength(sent);
  await app.button("Resume").click();
  await expect(app.card("Proposed outline")).toContainText("No report came from: sceptic.");
  await app.button("Accept").click();
  await expect(app.card("Your outline")).toContainText("The objection");
  expect(model.requests.some(isSummary)).toBe(true);
});
