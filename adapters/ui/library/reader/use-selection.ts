import { useEffect, useState, type RefObject } from "react";
import type { OpenSource } from "../../../../application/window/library/reader/open-source.ts";
import type { Evidence } from "../../../../domain/evidence/evidence.ts";
import { wholeWords } from "../../../../domain/library/reader/selecting.ts";
import { selectedRun, wordsAt } from "../../../../domain/library/reader/stretch.ts";
import { useLibrary } from "../context.ts";
import { selectByKeys } from "./select-by-keys.ts";
import type { SheetView } from "./sheet-view.ts";

const textsOf = (view: SheetView) => [...view.texts.get()].sort(([a], [b]) => a - b).map(([, text]) => text);

function placeOf(range: Range, view: SheetView) {
  const texts = textsOf(view);
  const stretches = texts.flatMap((text) => text.stretches);
  const run = selectedRun(texts.flatMap((text) => text.within(range)));
  return run && wordsAt(stretches, wholeWords(stretches, run));
}

/** Tells the reader what is selected or clicked in the sheets, and gives the range that the tools belong beside. */
export function useSelection(open: OpenSource, view: SheetView, scroller: RefObject<HTMLElement | null>) {
  const { sourceReader, feed } = useLibrary();
  const [target, setTarget] = useState<Range>();

  useEffect(() => {
    const [sheets, selection] = [scroller.current!.firstElementChild as HTMLElement, getSelection()!];
    const isOurs = () => !selection.isCollapsed && sheets.contains(selection.anchorNode);
    let [isDragging, published] = [false, undefined as Evidence | undefined];

    function read() {
      // A note is typed into the tools, about the words that were selected.
      if (isDragging || document.activeElement?.closest(".reader-tools")) return;
      const range = isOurs() ? selection.getRangeAt(0).cloneRange() : undefined;
      const words = range && placeOf(range, view);
      if (words?.offset === published?.offset && words?.quote === published?.quote) return;
      const source = feed.sources.get().find(({ id }) => id === open.sourceId)?.name ?? "";
      sourceReader.selection.set((published = words && { ...words, source, sourceId: open.sourceId }));
      if (!words) return;
      sourceReader.pressedMarkId.set(undefined);
      setTarget(range);
    }
    function press({ target: pressed }: MouseEvent) {
      const mark = (pressed as Element).closest<HTMLElement>("[data-mark-id]");
      if (!mark || isOurs()) return;
      const range = new Range();
      range.selectNodeContents(mark);
      setTarget(range);
      sourceReader.pressedMarkId.set(mark.dataset.markId);
    }
    function step(event: KeyboardEvent) {
      if (event.target !== event.currentTarget) return;
      if ((event.ctrlKey || event.metaKey) && event.key === "a") {
        event.preventDefault();
        selection.selectAllChildren(sheets);
      }
      const from = published?.offset ?? 0;
      selectByKeys(event, open, textsOf(view), published && { from, to: from + published.quote.length });
      // The next key may come before the browser tells of the change.
      read();
    }
    function drag(isNow: boolean) {
      if (isDragging === isNow) return;
      sheets.classList.toggle("selecting", (isDragging = isNow));
      if (isNow) sourceReader.pressedMarkId.set(undefined);
      else read();
    }

    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("selectionchange", read, { signal });
    scroller.current!.addEventListener("keydown", step, { signal });
    sheets.addEventListener("click", press, { signal });
    sheets.addEventListener("pointerdown", ({ button }) => drag(button === 0), { signal });
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => drag(false), { signal });
    const stop = sourceReader.selection.subscribe((now) => {
      if (now === published) return;
      published = now;
      if (isOurs()) selection.removeAllRanges();
    });
    return () => {
      listening.abort();
      stop();
      sourceReader.deselect();
    };
  }, [open, view, scroller, sourceReader, feed]);

  return target;
}
