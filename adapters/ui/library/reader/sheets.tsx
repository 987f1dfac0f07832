import { clamp } from "@mantine/hooks";
import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from "react";
import type { OpenSource } from "../../../../application/window/library/reader/open-source.ts";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";
import { SheetView } from "./sheet-view.ts";
import type { Paint } from "./shown-text.ts";
import { useSelection } from "./use-selection.ts";

export interface ViewProps {
  open: OpenSource;
  /** Shown beside the selected words, or the mark that was clicked. */
  tools: ReactNode;
}

interface SheetsProps extends ViewProps {
  kind: "text" | "pages";
  count: number;
  styleOf: (index: number) => CSSProperties;
  /** Called only for the sheets near the view. Each adds its words to the view once it has drawn them. */
  children: (index: number, view: SheetView) => ReactNode;
}

/** The body of either view: its sheets, what is painted on them, and what is selected. */
export function Sheets({ open, tools, kind, count, styleOf, children }: SheetsProps) {
  const [view] = useState(() => new SheetView(open, kind === "text"));
  const scroller = useRef<HTMLDivElement>(null);
  const [first, last] = useObserved(view.near);
  useLayoutEffect(() => view.attach(scroller.current!), [view]);
  usePaint(open, view);
  const target = useSelection(open, view, scroller);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <div ref={scroller} className={`reader-sheets reader-${kind}`} tabIndex={0}>
      <div>
        {Array.from({ length: count }, (_, index) => (
          <div key={index} style={styleOf(index)}>
            {first <= index && index <= last && children(index, view)}
          </div>
        ))}
      </div>
      {target && <Tools target={target}>{tools}</Tools>}
    </div>
  );
}

function usePaint({ quoted, finder }: OpenSource, view: SheetView): void {
  const { locatedMarks } = useLibrary().sourceReader;
  useLayoutEffect(() => {
    function paint() {
      const [place, { matches = [], current } = {}] = [quoted.get(), finder.found.get()];
      const paints: Paint[] = [
        ...locatedMarks.get().map(({ from, to, id, hasNote }) => ({
          from,
          to,
          markId: id,
          className: hasNote ? "marked noted" : "marked",
        })),
        ...(place ? [{ ...place, className: "quoted" }] : []),
        ...matches.map((match, index) => ({
          ...match,
          className: index === current ? "found current" : "found",
        })),
      ];
      for (const text of view.texts.get().values()) text.paint(paints);
    }
    const stops = [view.texts, quoted, finder.found, locatedMarks].map(({ subscribe }) => subscribe(paint));
    return () => stops.forEach((stop) => stop());
  }, [view, quoted, finder, locatedMarks]);
}

/** Under the last line of the target, or over it where there is no room. They scroll with the sheets. */
function Tools({ target, children }: { target: Range; children: ReactNode }) {
  const { selection, pressedMarkId } = useLibrary().sourceReader;
  const markId = useObserved(pressedMarkId);
  const isWanted = Boolean(useObserved(selection) ?? markId);
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [tools, scroller] = [box.current, box.current?.parentElement];
    if (!tools || !scroller) return undefined;
    const resizes = new ResizeObserver(() => {
      const pieces = [...scroller.querySelectorAll("mark")].filter(
        ({ dataset }) => markId && dataset.markId === markId,
      );
      const lines = (pieces.length > 0 ? pieces : [target])
        .flatMap((piece) => [...piece.getClientRects()])
        .filter(({ width, height }) => width > 0 && height < 80);
      const [line, view] = [lines.at(-1), scroller.getBoundingClientRect()];
      if (!line) return;
      const [below, above] = [line.bottom + 6, lines[0]!.top - tools.offsetHeight - 6];
      const lowest = view.bottom - tools.offsetHeight - 8;
      const top = clamp(below <= lowest || above < view.top ? below : above, view.top, lowest);
      const left = clamp(
        line.right - view.left - tools.offsetWidth / 2,
        8,
        scroller.clientWidth - tools.offsetWidth - 8,
      );
      tools.style.translate = `${left + scroller.scrollLeft}px ${top - view.top + scroller.scrollTop}px`;
    });
    for (const element of [tools, scroller.firstElementChild!]) resizes.observe(element);
    return () => resizes.disconnect();
  }, [target, markId, isWanted]);

  return (
    isWanted && (
      <div ref={box} className="reader-tools">
        {children}
      </div>
    )
  );
}
