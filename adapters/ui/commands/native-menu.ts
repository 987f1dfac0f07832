import type { NativeMenu } from "../../../application/contracts/bridge.ts";
import type { WindowFeatures } from "../../../application/window/features.ts";
import { forThisSystem } from "./command.ts";
import { availableCommands, COMMAND_GROUPS } from "./commands.ts";

/** A group that is not named here is a menu of its own. */
const MENU_OF_GROUP: Record<string, string> = { Documents: "File", Find: "Edit", Window: "View" };

/** Puts the window's commands in the desktop's menu bar. */
export function fillNativeMenu(menu: NativeMenu, features: WindowFeatures): void {
  menu.show(
    Object.entries(COMMAND_GROUPS).flatMap(([group, commands]) =>
      commands.map(({ label, keys }) => ({ label, keys, menu: MENU_OF_GROUP[group] ?? group })),
    ),
  );
  menu.onChoice((chosen) => {
    if (chosen === "Undo" || chosen === "Redo") return stepHistory(chosen);
    if (document.querySelector("[aria-modal=true]")) return;
    availableCommands(features)
      .find(({ label }) => label === chosen)
      ?.run(features);
  });
}

/** An editor keeps a history of its own and listens for the keys, so they are pressed for it. */
function stepHistory(step: "Undo" | "Redo"): void {
  const focused = document.activeElement;
  if (focused?.matches("input, textarea")) return void document.execCommand(step);
  const isMac = forThisSystem("mod") === "meta";
  const key = step === "Undo" ? "z" : isMac ? "Z" : "y";
  const press = new KeyboardEvent("keydown", {
    key,
    keyCode: key.toUpperCase().charCodeAt(0),
    shiftKey: key === "Z",
    metaKey: isMac,
    ctrlKey: !isMac,
    cancelable: true,
  });
  const editor = focused?.closest("[contenteditable=true]") ?? document.querySelector(".bn-editor");
  if (editor === focused || !document.querySelector("[aria-modal=true]")) editor?.dispatchEvent(press);
}
