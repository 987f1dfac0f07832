import type { ActiveDocument } from "../../../application/window/manuscript/active-document.ts";

/** A page that is closing cannot wait for a commit, so it journals its text and sends it on its way. */
export function guardLeaving(activeDocument: ActiveDocument): void {
  function leave(): boolean {
    const autosave = activeDocument.current.get()?.autosave;
    const isJournaled = autosave?.record() ?? true;
    void autosave?.flush();
    return isJournaled && autosave?.state.get().status !== "failed";
  }
  addEventListener("beforeunload", (event) => {
    // A name, a rule or a limit is stored when its field is left.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (!leave()) event.preventDefault();
  });
  addEventListener("pagehide", leave);
  // A hidden tab's timers are slowed, and the browser may discard it without another event.
  document.addEventListener("visibilitychange", leave);
}
