// What the built main bundle gets when it imports "electron".
import type * as Electron from "electron";

export { app } from "./app.ts";
export { BrowserWindow } from "./browser-window.ts";
export { MessageChannelMain, utilityProcess } from "./utility-process.ts";

const unanswered = async (): Promise<never> => {
  throw new Error("A dialog opened that the test does not answer.");
};

/** Tests answer a dialog by replacing its method, as they do in Electron. */
export const dialog = {
  showOpenDialog: unanswered,
  showSaveDialog: unanswered,
  showMessageBox: unanswered,
  showErrorBox: (title, content) => console.error(`${title}: ${content}`),
} satisfies Partial<Electron.Dialog>;

export const shell = {
  openExternal: async (url) => console.log(`Opened ${url}`),
} satisfies Partial<Electron.Shell>;

type Item = Electron.MenuItemConstructorOptions;

export class Menu {
  static #application: Menu | null = null;
  static buildFromTemplate = (template: Item[]) => new Menu(template);
  static setApplicationMenu = (menu: Menu) => void (Menu.#application = menu);
  static getApplicationMenu = () => Menu.#application;

  readonly items: Item[];

  constructor(template: Item[]) {
    this.items = template;
  }

  getMenuItemById(id: string): Item | null {
    return (
      this.items.flatMap(({ submenu }) => (submenu ?? []) as Item[]).find((item) => item.id === id) ?? null
    );
  }
}
