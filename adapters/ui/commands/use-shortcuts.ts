import { getHotkeyHandler, useWindowEvent } from "@mantine/hooks";
import { useFeatures } from "../frame/context.ts";
import { forThisSystem } from "./command.ts";
import { availableCommands } from "./commands.ts";

/** Heard before the editor hears them, but never during a composition or behind a dialog. */
export function useShortcuts(): void {
  const features = useFeatures();
  const isTaken = (event: KeyboardEvent) =>
    event.isComposing || document.querySelector("[aria-modal=true]") !== null;

  function runCommand(event: KeyboardEvent) {
    const isTyping = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (isTyping || isTaken(event)) return;
    for (const { keys, repeats, yields, run } of availableCommands(features)) {
      if (!keys || yields?.(event)) continue;
      const act = () => {
        event.stopPropagation();
        if (repeats || !event.repeat) run(features);
      };
      // By its place too, for when the layout or the Option key gives the key another letter.
      const usePhysicalKeys = /^[^ -~]$|^Dead$/.test(event.key) && !event.getModifierState("AltGraph");
      getHotkeyHandler([[forThisSystem(keys), act, { usePhysicalKeys }]])(event);
    }
  }

  function escape(event: KeyboardEvent) {
    const { manuscript, layout } = features;
    const isOnPage = (event.target as Element).matches("body, .bn-editor, .find-bar *");
    if (
      event.key !== "Escape" ||
      !isOnPage ||
      isTaken(event) ||
      document.querySelector(".bn-suggestion-menu")
    )
      return;
    if (manuscript.finder.scope.get()) manuscript.finder.close();
    else if (layout.isFocusMode.get()) layout.isFocusMode.set(false);
    else return;
    event.stopPropagation();
  }

  useWindowEvent("keydown", runCommand, true);
  useWindowEvent("keydown", escape, true);
}
