import { readFileSync } from "node:fs";
import { childrenOf, isRunning } from "../support/processes.ts";
import { expect, test } from "./fixtures.ts";

async function exported(scribe) {
  const { stderr } = await scribe.run("export", "--to", "out.md");
  expect(stderr).toBe("");
  return readFileSync(`${scribe.home}/out.md`, "utf8").trim();
}

test.describe("in a browser", () => {
  test.skip(
    ({ shell }) => shell !== "browser" || process.platform === "win32",
    "These send its server POSIX signals.",
  );

  test("saves on Ctrl+C, keeps typing while Scribe is away, and loses nothing when the tab closes", async ({
    app,
    page,
    scribe,
  }) => {
    await app.open();
    await page.keyboard.type("Typed just before quitting.");
    await scribe.stop("SIGINT");
    expect(await exported(scribe)).toBe("Typed just before quitting.");

    await page.keyboard.type(" Then offline, née");
    await expect(page.getByRole("alert")).toContainText("Not saved. Scribe is not running.");
    const [download] = await Promise.all([page.waitForEvent("download"), app.button("Save a copy…").click()]);
    expect(readFileSync(await download.path(), "utf8")).toContain("quitting. Then offline, née");

    await page.evaluate(() => (window.isSamePage = true));
    await scribe.serve();
    await app.saved();
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);

    const children = Object.values(childrenOf(scribe.pid));
    await scribe.stop("SIGKILL");
    await expect.poll(() => children.filter(isRunning)).toEqual([]);
    await app.draft.press("End");
    await page.keyboard.type(" journaled");
    page.once("dialog", (dialog) => void dialog.accept());
    await page.goto("about:blank");
    await app.open();
    await expect(app.draft).toHaveText("Typed just before quitting. Then offline, née journaled");
  });

  test("carries on when storage and the agent are killed, and hands over to a second launch", async ({
    app,
    page,
    scribe,
    context,
  }) => {
    await app.open();
    await expect(app.partner).toContainText("No model is set up");
    const killed = childrenOf(scribe.pid);
    await page.keyboard.type("Before");
    for (const pid of [killed.storage, killed.agent]) process.kill(pid, "SIGKILL");
    await page.keyboard.type(" and after.");
    await app.saved();
    await expect.poll(() => childrenOf(scribe.pid).agent ?? killed.agent).not.toBe(killed.agent);
    await expect(app.partner).toContainText("No model is set up");

    const refused = await scribe.run("import", scribe.file("A.md", "A"));
    expect(refused).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("in use by Scribe in your browser"),
    });
    const launch = await scribe.run("--browser", "--no-open");
    const second = await context.newPage();
    await page.keyboard.type(" Unsaved.");
    await second.goto(/already running at (\S+)/.exec(launch.stdout)[1]);
    await expect(second.getByRole("textbox", { name: "Draft" })).toHaveText("Before and after. Unsaved.");
    await expect(page.getByRole("dialog")).toContainText("open in another window");

    await second.getByRole("textbox", { name: "Draft" }).pressSequentially("Second. ");
    await app.button("Write here").click();
    await expect(app.draft).toHaveText("Second. Before and after. Unsaved.");
    await expect(second.getByRole("dialog")).toContainText("open in another window");
  });

  test("reloads a tab that comes back to another build", async ({ app, page, scribe }) => {
    await app.open();
    await page.evaluate(() => document.querySelector("script[src]").setAttribute("src", "older.js"));
    await scribe.stop();
    await page.keyboard.type("Kept");
    await Promise.all([page.waitForEvent("load"), scribe.serve()]);
    await expect(app.draft).toHaveText("Kept");
  });
});
