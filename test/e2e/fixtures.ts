import { test as base, expect } from "@playwright/test";
import { installScribe } from "../support/product.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { desktopShell } from "./desktop-shell.ts";
import { moveCaretOnHomeAndEnd } from "./mac-keys.ts";

export { expect };

export const test = base.extend({
  shell: ["browser", { option: true }],

  scribe: async ({}, use) => {
    const scribe = installScribe();
    await use(scribe);
    await scribe.remove();
  },

  desktop: async ({ context, scribe }, use) => {
    const desktop = desktopShell(context, scribe);
    await use(desktop);
    await desktop.quit();
  },

  page: ({ page, shell, desktop }, use) =>
    use(shell === "desktop" ? desktop.replaceBrowserShell(page) : page),

  /** Starts a scripted model and names it in Scribe's data folder. */
  withModel: async ({ scribe }, use) => {
    const models = [];
    await use(async (script, options) => {
      const model = await startScriptedModel(script);
      model.configure(scribe.dataFolder, options);
      models.push(model);
      return model;
    });
    for (const model of models) model.close();
  },

  /** The window, as a writer handles it. An uncaught error in the page fails the test. */
  app: async ({ page, scribe, shell, desktop }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    if (process.platform === "darwin")
      page.on("domcontentloaded", (loaded) => loaded.evaluate(moveCaretOnHomeAndEnd).catch(() => undefined));
    const button = (name) => page.getByRole("button", { name, exact: true });
    const app = {
      button,
      get draft() {
        return page.getByRole("textbox", { name: "Draft" });
      },
      get partner() {
        return page.getByRole("complementary").getByRole("status").first();
      },
      card: (title) => page.getByRole("article", { name: title }),
      saved: () => expect(page.getByText("Saved", { exact: true })).toBeVisible(),
      async open() {
        await (shell === "desktop" ? desktop.launch() : page.goto(await scribe.serve()));
        await expect(app.draft).toBeFocused();
      },
      async restart() {
        if (shell === "browser") await page.goto("about:blank");
        await scribe.stop();
        await app.open();
      },
      async pick(buttonName, ...paths) {
        if (shell === "desktop") {
          await desktop.answer("showOpenDialog", { canceled: false, filePaths: paths });
          return button(buttonName).click();
        }
        const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(buttonName).click()]);
        await chooser.setFiles(paths);
      },
    };
    await use(app);
    expect(errors).toEqual([]);
  },
});
