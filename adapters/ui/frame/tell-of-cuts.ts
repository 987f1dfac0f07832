import type { Alerts } from "../../../application/window/alerts.ts";

/** A browser drops whatever does not fit a field's `maxLength`, and says nothing. */
export function tellOfCuts(alerts: Alerts): void {
  addEventListener("beforeinput", ({ target: field, data }) => {
    const isField = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
    if (!isField || field.maxLength < 0 || !data) return;
    const replaced = (field.selectionEnd ?? 0) - (field.selectionStart ?? 0);
    if (field.value.length - replaced + data.length <= field.maxLength) return;
    alerts.raise(
      `That field holds at most ${field.maxLength.toLocaleString("en")} characters. The rest was left out.`,
    );
  });
}
