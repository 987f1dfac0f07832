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

  function chosenBy(event, isMac) {
    const chosen = [];
    const { submenu } = menuBar(entries, { isMac, choose: (label) => chosen.push(label) }).find(
      ({ label }) => label === "Edit",
    );
    for (const item of [submenu[0], submenu.at(-1)]) item.click({}, {}, event);
    return chosen;
  }

  it.each([true, false])(
    "runs a command chosen with the mouse, or with arrows and Enter (Mac: %s)",
    (isMac) => {
      for (const triggeredByAccelerator of [false, true])
        expect(chosenBy({ triggeredByAccelerator }, isMac)).toEqual(["Undo", "Find & replace"]);
    },
  );

  it("ignores a shortcut that the page left alone and macOS passed on, except for undo", () => {
    expect(chosenBy({ triggeredByAccelerator: true, metaKey: true }, true)).toEqual(["Undo"]);
  });

  it("writes labels and keys as Electron reads them", () => {
    expect(menuBar(entries, {})[1].submenu.at(-1)).toMatchObject({
      label: "Find && replace",
      accelerator: "CmdOrCtrl+F",
    });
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
