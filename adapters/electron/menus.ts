import type { ContextMenuParams, MenuItemConstructorOptions as Item, KeyboardEvent } from "electron";
import type { MenuEntry } from "../../application/contracts/bridge.ts";

export interface MenuOptions {
  isMac: boolean;
  isDevelopment: boolean;
  choose: (label: string) => void;
}

const SEPARATOR: Item = { type: "separator" };

/** Menus of the page's commands, among the items that the system expects. */
export function menuBar(entries: MenuEntry[], { isMac, isDevelopment, choose }: MenuOptions): Item[] {
  // macOS registers every accelerator, and passes on the keys that the page has chosen to leave alone.
  // `triggeredByAccelerator` alone would not do: it is also set when a menu is walked with the keyboard.
  const isPassedOn = (event?: KeyboardEvent) =>
    isMac && event?.triggeredByAccelerator && (event.metaKey || event.altKey);
  const item = ({ label, keys }: Omit<MenuEntry, "menu">, heedsKeys = false): Item => ({
    id: label,
    // A single ampersand would mark the next letter as a mnemonic.
    label: label.replaceAll("&", "&&"),
    accelerator: keys?.replace("mod+", "CmdOrCtrl+"),
    registerAccelerator: false,
    click: (_item, _window, event) => (heedsKeys || !keys || !isPassedOn(event)) && choose(label),
  });
  const itemsOf = (menu: string) =>
    entries.filter((entry) => entry.menu === menu).map((entry) => item(entry));
  const standard: Record<string, Item[]> = {
    File: [...itemsOf("File"), SEPARATOR, { role: isMac ? "close" : "quit" }],
    Edit: [
      // Not the roles: Chromium's own undo knows nothing of the editor's history.
      item({ label: "Undo", keys: "mod+Z" }, true),
      item({ label: "Redo", keys: "mod+shift+Z" }, true),
      SEPARATOR,
      ...roles("cut", "copy", "paste", "pasteAndMatchStyle", "selectAll"),
      SEPARATOR,
      ...itemsOf("Edit"),
    ],
    View: [...itemsOf("View"), SEPARATOR, ...roles("zoomIn", "zoomOut", "resetZoom", "togglefullscreen")],
  };
  const names = new Set([...Object.keys(standard), ...entries.map(({ menu }) => menu)]);
  return [
    ...(isMac ? roles("appMenu") : []),
    ...[...names].map((label) => ({ label, submenu: standard[label] ?? itemsOf(label) })),
    ...(isDevelopment ? [{ label: "Development", submenu: roles("reload", "toggleDevTools") }] : []),
    isMac ? { role: "windowMenu" } : { role: "help", submenu: roles("about") },
  ];
}

/** Empty where a right click has nothing to act on. */
export function contextMenu(
  { isEditable, selectionText, linkURL, editFlags }: ContextMenuParams,
  openLink: (url: string) => void,
): Item[] {
  const link: Item[] = linkURL ? [{ label: "Open Link", click: () => openLink(linkURL) }, SEPARATOR] : [];
  if (!isEditable) return [...link, ...(selectionText ? roles("copy") : [])];
  return [
    ...link,
    { role: "cut", enabled: editFlags.canCut },
    { role: "copy", enabled: editFlags.canCopy },
    { role: "paste", enabled: editFlags.canPaste },
    { role: "pasteAndMatchStyle", enabled: editFlags.canPaste },
    SEPARATOR,
    { role: "selectAll" },
  ];
}

const roles = (...names: Item["role"][]): Item[] => names.map((role) => ({ role }));
