import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { childrenOf, isRunning } from "../support/processes.ts";
import { electronBinary } from "./desktop-shell.ts";
import { expect, test } from "./fixtures.ts";

const choose = (desktop, id) =>
  desktop.inMain(({ Menu }, id) => void Menu.getApplicationMenu().getMenuItemById(id).click(), id);

test("uses native dialogs and menus, and saves the last keystroke before it quits", async ({
  app,
  page,
  desktop,
  scribe,
}) => {
  await app.open();
  await app.pick("Upload Sources", scribe.file("Notes é.md", "A source."));
  await expect(page.getByRole("region", { name: "Sources" })).toContainText("Notes é.md");
  expect((await scribe.run("export", "--to", "early.md")).stderr).toContain("in use by the Scribe app");

  await app.draft.pressSequentially("Call me");
  await choose(desktop, "Undo");
  await expect(app.draft).not.toHaveText("Call me");
  await choose(desktop, "Redo");
  await expect(app.draft).toHaveText("Call me");

  const filePath = join(scribe.home, "chosen.md");
  await desktop.answer("showSaveDialog", { canceled: false, filePath });
  await page.evaluate(() => window.scribe.saveFile("Who: me/you?.md", btoa("Text")));
  expect((await desktop.lastDialog()).defaultPath).toBe(join(scribe.home, "Who_ me_you_.md"));
  expect(readFileSync(filePath, "utf8")).toBe("Text");

  await desktop.inMain(({ app }) => app.emit("accessibility-support-changed", {}, true));
  await choose(desktop, "Settings: Accessibility");
  await expect(page.getByRole("dialog")).toContainText("the system reports assistive technology");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await app.draft.press("End");

  await app.draft.pressSequentially(" Ishmael.");
  await desktop.quit();
  expect(await desktop.exited).toEqual([0, null]);
  await scribe.run("export", "--to", "out.md");
  expect(readFileSync(join(scribe.home, "out.md"), "utf8")).toBe("Call me Ishmael.\n");
  expect(existsSync(join(scribe.dataFolder, "owner.json"))).toBe(false);
});

test("asks before closing on unsaved text, and leaves no child behind when killed", async ({
  app,
  page,
  desktop,
}) => {
  test.skip(process.platform === "win32", "This lists processes with ps.");
  await app.open();
  await page.evaluate(() =>
    window.scribe.answer(async () => ({ ok: false, code: "not-saved", message: "The disk is full." })),
  );
  await desktop.answer("showMessageBox", { response: 0 });
  await desktop.inMain(({ app }) => app.quit());
  await expect.poll(async () => (await desktop.lastDialog())?.detail).toContain("The disk is full.");
  await app.draft.pressSequentially("Still here.");
  await app.saved();

  const children = Object.values(childrenOf(desktop.process.pid));
  expect(children).not.toEqual([]);
  desktop.process.kill("SIGKILL");
  await desktop.exited;
  await expect.poll(() => children.filter(isRunning)).toEqual([]);
  await app.open();
  await expect(app.draft).toHaveText("Still here.");
});

test.describe("beside the browser shell", () => {
  test.use({ shell: "browser" });
  test.skip(!!electronBinary, "Electron would open the system's browser.");

  test("sends the writer there", async ({ desktop, scribe }) => {
    const { origin } = new URL(await scribe.serve());
    await desktop.start();
    expect(await text(desktop.process.stdout)).toContain(`Opened ${origin}/?token=`);
    expect(await desktop.exited).toEqual([0, null]);
  });
});
