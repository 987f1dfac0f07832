import type { KeyboardEvent } from "react";

/** Safari ends the composition first, and marks the Enter that confirmed it only with this code. */
const IME_KEY_CODE = 229;

/** Enter sends, unless it confirms an input method's text or Shift asks for a new line. */
export const onEnter = (send: () => void) => (event: KeyboardEvent) => {
  const { isComposing, keyCode } = event.nativeEvent;
  if (event.key !== "Enter" || event.shiftKey || isComposing || keyCode === IME_KEY_CODE) return;
  event.preventDefault();
  send();
};
