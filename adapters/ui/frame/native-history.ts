/**
 * Undo or redo, chosen from a menu. Each editor keeps a history of its own and listens for the keys, so the
 * keys are pressed for it. Only a plain input is left to the browser.
 */
export function stepHistory(direction: "undo" | "redo"): void {
  const isMac = /Mac/.test(navigator.platform);
  const [letter, shiftKey] = direction === "undo" ? ["z", false] : isMac ? ["Z", true] : ["y", false];
  const press = new KeyboardEvent("keydown", {
    key: letter,
    keyCode: letter.toUpperCase().charCodeAt(0),
    shiftKey,
    metaKey: isMac,
    ctrlKey: !isMac,
    bubbles: true,
    cancelable: true,
  });
  const focused = document.activeElement;
  if (focused?.matches("input, textarea")) document.execCommand(direction);
  else focused?.dispatchEvent(press);
}
