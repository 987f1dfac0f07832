import { useWindowEvent } from "@mantine/hooks";
import { useEvidence } from "../context.ts";
import { writeQuotation } from "./quotation-clipboard.ts";
import { toolsFor } from "./tools.ts";

const isOnSource = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches(".reader-sheets, .reader-sheets :not(textarea)");

/** The keys of the reader's tools, and copying or dragging from it. */
export function useReaderInput(): void {
  const feature = useEvidence();
  const { highlights, citations } = feature;

  useWindowEvent("keydown", (event) => {
    if (!isOnSource(event.target) || event.altKey || event.repeat) return;
    // By its place too, for a layout that has other letters.
    const isLatin = /^[ -~]+$/.test(event.key);
    const pressed = (isLatin ? event.key : event.code)
      .replace("Backspace", "Delete")
      .replace("Key", "")
      .toUpperCase();
    const target = highlights.target();
    const run =
      event.ctrlKey || event.metaKey
        ? pressed === "Z" && !event.shiftKey && (() => highlights.undo())
        : target && toolsFor(feature, target).find(({ key }) => key.toUpperCase() === pressed)?.run;
    if (!run) return;
    event.preventDefault();
    run();
  });

  function give(data: DataTransfer | null): boolean {
    const target = highlights.target();
    const quotation = target && citations.quotationOf(target);
    if (data && quotation) writeQuotation(data, quotation);
    return quotation !== undefined;
  }
  useWindowEvent("copy", (event) => {
    if (isOnSource(document.activeElement) && give(event.clipboardData)) event.preventDefault();
  });
  useWindowEvent("dragstart", ({ dataTransfer }) => isOnSource(document.activeElement) && give(dataTransfer));
}
