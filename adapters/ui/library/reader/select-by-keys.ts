import type { OpenSource } from "../../../../application/window/library/reader/open-source.ts";
import { afterStep, type Step } from "../../../../domain/library/reader/selecting.ts";
import type { Span } from "../../../../domain/manuscript/text/fold.ts";
import type { ShownText } from "./shown-text.ts";

const ARROWS: Record<string, Omit<Step, "isExtending">> = {
  ArrowRight: { unit: "word", by: 1 },
  ArrowLeft: { unit: "word", by: -1 },
  ArrowDown: { unit: "sentence", by: 1 },
  ArrowUp: { unit: "sentence", by: -1 },
};

/**
 * Browsers select by keyboard only where there is a caret. Here Shift and an arrow begin at what is being read, or
 * was found. The steps are taken in the source's text, so they follow columns and pass over notes.
 */
export function selectByKeys(
  event: KeyboardEvent,
  open: OpenSource,
  texts: ShownText[],
  selected: Span | undefined,
): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.metaKey || !(selected || event.shiftKey)) return;
  event.preventDefault();
  const stretches = texts.flatMap((text) => text.stretches);
  const start = open.position.get().offset ?? stretches[0]?.offset ?? 0;
  const span = afterStep(stretches, selected ?? { from: start, to: start }, {
    ...arrow,
    isExtending: event.shiftKey,
  });
  const ranges = texts.flatMap((text) => text.rangeOf(span) ?? []);
  const [first, last] = [ranges[0], ranges.at(-1)];
  if (!first || !last) return;
  getSelection()!.setBaseAndExtent(
    first.startContainer,
    first.startOffset,
    last.endContainer,
    last.endOffset,
  );

  const [scroller, lines] = [
    event.currentTarget as HTMLElement,
    ranges.flatMap((range) => [...range.getClientRects()]),
  ];
  const [view, line] = [scroller.getBoundingClientRect(), span.to === selected?.to ? lines[0] : lines.at(-1)];
  const middle = view.top + view.height / 2;
  if (line && Math.abs(line.top - middle) > view.height / 3) scroller.scrollTop += line.top - middle;
}
