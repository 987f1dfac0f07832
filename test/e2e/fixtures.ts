import { test as base, expect } from "@playwright/test";
import { installScribe } from "../support/product.ts";
import { startScriptedModel } from "../support/scripted-model.ts";

export { expect };

export const test = base.extend({
  scribe: async ({}, use) => {
    const scribe = installScribe();
    await use(scribe);
    await scribe.remove();
  },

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
  app: async ({ page, scribe }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const button = (name) => page.getByRole("button", { name, exact: true });
    const app = {
      button,
      draft: page.getByRole("textbox", { name: "Draft" }),
      partner: page.getByRole("complementary").getByRole("status").first(),
      card: (title) => page.getByRole("article", { name: title }),
      saved: () => expect(page.getByText("Saved", { exact: true })).toBeVisible(),
      async open() {
        await page.goto(await scribe.serve());
        await expect(app.draft).toBeFocused();
      },
      async restart() {
        await page.goto("about:blank");
        await scribe.stop();
        await app.open();
      },
      async pick(buttonName, ...paths) {
        const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(buttonName).click()]);
        await chooser.setFiles(paths);
      },
    };
    await use(app);
    expect(errors).toEqual([]);
  },
});
