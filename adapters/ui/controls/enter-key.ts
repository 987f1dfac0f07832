import type { KeyboardEvent, SyntheticEvent } from "react";

/** Safari ends the composition first, and marks the Enter that confirmed it only with this code. */
const IME_KEY_CODE = 229;

/** Not the Enter that confirms an input method's text. */
export const isEnter = ({ key, nativeEvent }: KeyboardEvent): boolean =>
  key === "Enter" && !nativeEvent.isComposing && nativeEvent.keyCode !== IME_KEY_CODE;

/** Enter sends, unless Shift asks for a new line. */
export const onEnter = (send: () => void) => (event: KeyboardEvent) => {
  if (!isEnter(event) || event.shiftKey) return;
  event.preventDefault();
  if (!event.repeat) send();
};

/** For a form, which would otherwise load another page. */
export const onSubmit = (send: () => unknown) => (event: SyntheticEvent) => {
  event.preventDefault();
  send();
};
