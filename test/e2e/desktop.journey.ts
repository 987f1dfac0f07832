import { existsSync, mkdirSync, readFileSync } from "node:fs";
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
  await expect(page.getByRole("region", { name: "Sources" })).toContainText("Notes é");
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

test("shows one window, keeps its size, fetches no dictionary and sends links to the system", async ({
  app,
  page,
  desktop,
  scribe,
}) => {
  await scribe.run("import", scribe.file("Links.md", "See [the log](https://example.invalid/log).\n"));
  await app.open();
  await expect.poll(() => desktop.askWindow("isVisible")).toBe(true);
  const dictionaries = await desktop.inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.session.getSpellCheckerLanguages(),
  );
  if (process.platform !== "darwin") expect(dictionaries).toEqual([]);

  await desktop.inMain(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = async (url) => void globalThis.opened.push(url);
  });
  await app.draft.getByText("the log").hover();
  await app.button("Open in new tab").click();
  await page.evaluate(() => {
    window.open("notes.md");
    location.assign("mailto:editor@example.invalid");
  });
  await expect
    .poll(() => desktop.inMain(() => globalThis.opened))
    .toEqual(["https://example.invalid/log", "mailto:editor@example.invalid"]);

  await desktop.askWindow("minimize");
  expect(await desktop.startAnother()).toBe(0);
  await expect.poll(() => desktop.askWindow("isFocused")).toBe(true);

  await desktop.askWindow("setSize", 900, 600);
  await app.restart();
  expect(await desktop.askWindow("getSize")).toEqual([900, 600]);
});

test("imports a picked folder, and offers to reload a page that has crashed", async ({
  app,
  page,
  desktop,
  scribe,
}) => {
  const book = join(scribe.home, "Book");
  mkdirSync(book);
  for (const name of ["Chapter 10.md", "Chapter 2.md"]) scribe.file(join("Book", name), `Text of ${name}`);
  async function importFolder(path) {
    await app.button("Import a folder, or split a manuscript").click();
    await app.pick("Choose a folder", path);
  }
  await app.open();
  await importFolder(join(scribe.home, "Unplugged"));
  await expect(page.getByText("Unplugged could not be read")).toBeVisible();
  await importFolder(book);
  await expect(app.draft).toHaveText("Text of Chapter 2.md");
  expect((await desktop.lastDialog()).properties).toEqual(["openDirectory"]);

  // Only reported: Playwright could not go on with a page that had really crashed.
  async function crash(response) {
    await desktop.answer("showMessageBox", { response });
    await desktop.inMain(({ BrowserWindow }) => {
      const [{ webContents }] = BrowserWindow.getAllWindows();
      setImmediate(() => webContents.emit("render-process-gone", {}, { reason: "crashed" }));
    });
  }
  await app.draft.fill("Typed just before.");
  await page.evaluate(() => (window.isFirstLoad = true));
  await crash(0);
  await page.waitForFunction(() => !window.isFirstLoad);
  await expect(app.draft).toHaveText("Typed just before.");
  expect((await desktop.lastDialog()).buttons).toEqual(["Reload", "Quit"]);
  await crash(1);
  expect(await desktop.exited).toEqual([0, null]);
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
