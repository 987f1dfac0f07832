import { contextMenu, menuBar } from "../../../adapters/electron/menus.ts";

const entries = [
  { label: "Find & replace", keys: "mod+F", menu: "Edit" },
  { label: "Accept", keys: "mod+Enter", menu: "Suggestions" },
];
const names = (items) => items.map(({ label, role, type }) => label ?? role ?? type);

describe("the menu bar", () => {
  it("follows each system's order, and has developer tools only in development", () => {
    expect(names(menuBar(entries, { isMac: true }))).toEqual([
      "appMenu",
      "File",
      "Edit",
      "View",
      "Suggestions",
      "windowMenu",
    ]);
    const [development, help] = menuBar(entries, { isDevelopment: true }).slice(-2);
    expect([names(development.submenu), help.role]).toEqual([["reload", "toggleDevTools"], "help"]);
  });

  it("runs a command on a click, but not on keys that the page left alone, except for undo", () => {
    const chosen = [];
    const [, edit] = menuBar(entries, { choose: (label) => chosen.push(label) });
    const [undo, find] = [edit.submenu[0], edit.submenu.at(-1)];
    for (const triggeredByAccelerator of [false, true])
      for (const item of [undo, find]) item.click({}, {}, { triggeredByAccelerator });
    expect(chosen).toEqual(["Undo", "Find & replace", "Undo"]);
    expect(find).toMatchObject({ label: "Find && replace", accelerator: "CmdOrCtrl+F" });
  });
});

describe("the context menu", () => {
  it("offers only what applies where the click was", () => {
    expect(contextMenu({})).toEqual([]);
    expect(names(contextMenu({ selectionText: "words", linkURL: "https://example.com" }))).toEqual([
      "Open Link",
      "separator",
      "copy",
    ]);
    const items = contextMenu({ isEditable: true, editFlags: { canPaste: true } });
    expect(names(items.filter(({ enabled }) => enabled))).toEqual(["paste", "pasteAndMatchStyle"]);
  });
});
