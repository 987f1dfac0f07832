import { planner } from "../support/planning.ts";
import { expect, test } from "./fixtures.ts";

async function chooseInProjectMenu(page, name) {
  await page.getByRole("button", { name: /^Project:/ }).click();
  await page.getByRole("menuitem", { name }).click();
}

async function createProject(page, name) {
  await chooseInProjectMenu(page, "New project…");
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: `Project: ${name}` })).toBeVisible();
}

test("keeps an edit of the outline through a limit, a reload, a switch and a newer outline", async ({
  app,
  page,
  withModel,
}) => {
  await withModel(planner);
  await app.open();
  await page.getByRole("tab", { name: "Plan" }).click();
  async function plan() {
    await page.getByRole("button", { name: /^\/plan/ }).click();
    await app.card("Proposed outline").getByRole("button", { name: "Accept" }).click();
  }
  await plan();
  const outline = app.card("Your outline");
  const points = outline.getByLabel("Key points").first();
  await app.button("Edit").click();
  await points.fill("A point\n".repeat(41));
  await app.button("Done").click();
  await expect(points).toBeFocused();
  await expect(outline).toContainText("At most 40 lines fit here. This has 41.");
  await points.fill("An earlier point");
  await app.button("Done").click();
  await app.button("Edit").click();
  await points.fill("My own point");

  await page.reload();
  await page.getByRole("tab", { name: "Plan" }).click();
  await expect(points).toHaveValue("My own point");
  await createProject(page, "Other");
  await expect(outline).toBeHidden();
  await chooseInProjectMenu(page, "My project");
  await expect(points).toHaveValue("My own point");

  await plan();
  await expect(outline.getByRole("alert")).toContainText("has changed since");
  await app.button("Replace it with mine").click();
  await expect(outline.getByRole("listitem").filter({ hasText: /^My own point$/ })).toBeVisible();
});

test("undoes Replace all around later work, and leaves the focus and the project where they were", async ({
  app,
  page,
  scribe,
}) => {
  await scribe.run(
    "import",
    scribe.file("Ann.md", "# Ann\n\nAnn left."),
    scribe.file("One.md", "Ann came home.[^1]\n\n[^1]: *Ann*, https://example.org/Ann"),
  );
  let held;
  await page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(
      (message) =>
        void Promise.resolve(String(message).includes("document.open") && held?.promise).then(() =>
          server.send(message),
        ),
    );
  });
  await app.open();
  await page.keyboard.press("ControlOrMeta+Shift+F");
  await page.getByRole("textbox", { name: "Find" }).fill("Ann");
  await page.getByLabel("Replace with").fill("Mary Ann");
  await app.button("Replace all").press("Enter");
  await page.keyboard.press("Enter");
  await expect(app.button("Mary Ann")).toBeVisible();
  await expect(page.getByRole("note")).toHaveAttribute("title", "*Mary Ann*, https://example.org/Ann");
  await page.keyboard.press("Escape");
  await page.keyboard.press("End");
  await page.keyboard.type(" Late.");
  await page.keyboard.press("Shift+Home");
  await expect(page.getByRole("button", { name: /selected/ })).toBeVisible();
  await page.keyboard.press("ControlOrMeta+B");
  await app.button("Undo").click();
  await expect(app.draft.locator("strong")).toHaveText(["Ann came home.", " Late."]);

  held = Promise.withResolvers();
  await app.button("Ann").dblclick();
  await page.keyboard.type("Chap");
  held.resolve();
  await expect(app.draft).toHaveText("AnnAnn left.");
  await page.keyboard.type("ter\n");
  await expect(app.draft).toHaveText("AnnAnn left.");
  await app.button("Chapter").press("Delete");
  await expect(page.getByText("Moved “Chapter” to the trash.")).toBeVisible();
  await app.button("Undo").click();
  await expect(app.draft).toHaveText("AnnAnn left.");

  await page.getByRole("textbox", { name: "Message to the partner" }).focus();
  await page.keyboard.insertText("a".repeat(8_001));
  await expect(page.getByRole("alert")).toContainText("holds at most 8,000 characters");

  await app.draft.focus();
  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.getByRole("textbox", { name: "Draft" }).pressSequentially("Dear ");
  await createProject(second, "Other");
  await app.button("Write here").click();
  await expect(app.draft).toContainText("Dear");
  await expect(app.draft).toBeFocused();
  await expect(app.button("Project: My project")).toBeVisible();
});
