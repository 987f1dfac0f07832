/** So that the keys scroll the source, and Ctrl+F searches it. */
export const focusSheets = (): void =>
  document.querySelector<HTMLElement>(".reader-sheets")?.focus({ preventScroll: true });
