import { useDebouncedValue } from "@mantine/hooks";
import type { PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { memo, useEffect, useRef, useState } from "react";
import type { OpenSource } from "../../../../application/window/library/reader/open-source.ts";
import { annotationsAmong } from "../../../../domain/evidence/highlights/highlight.ts";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";
import type { Size } from "./page-size.ts";
import { loadPdfJs, type PdfFile } from "./pdf-file.ts";
import type { SheetView } from "./sheet-view.ts";
import { ShownText } from "./shown-text.ts";

/** About 64 MB. A larger page is stretched from this. */
const MAX_CANVAS_PIXELS = 2 ** 24;
/** While the pane is dragged wider, the picture is stretched. */
const REDRAW_DELAY_MS = 120;

interface PdfPageProps {
  open: OpenSource;
  file: PdfFile;
  view: SheetView;
  index: number;
  widthPx: number;
  onSize: (index: number, size: Size) => void;
}

async function pictureOf(page: PDFPageProxy, widthPx: number, annotationMode: number, signal: AbortSignal) {
  signal.throwIfAborted();
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = Math.min(
    (widthPx * devicePixelRatio) / width,
    Math.sqrt(MAX_CANVAS_PIXELS / (width * height)),
  );
  const viewport = page.getViewport({ scale });
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.round(viewport.width), Math.round(viewport.height)];
  const task = page.render({ canvas, viewport, annotationMode });
  signal.addEventListener("abort", () => task.cancel());
  await task.promise;
  return canvas;
}

/** Transparent words over the picture. They are placed in proportion to the page, so zooming only restyles them. */
async function wordsOf(page: PDFPageProxy, signal: AbortSignal) {
  const { TextLayer } = await loadPdfJs();
  signal.throwIfAborted();
  const container = document.createElement("div");
  const viewport = page.getViewport({ scale: 1 });
  container.className = "pdf-words";
  container.style.setProperty("--total-scale-factor", `calc(100cqw / ${viewport.width / page.userUnit})`);
  await new TextLayer({ textContentSource: await page.getTextContent(), container, viewport }).render();
  const [across, down] = viewport.rotation % 180 === 0 ? ["100cqw", "100cqh"] : ["100cqh", "100cqw"];
  Object.assign(container.style, { width: across, height: down });
  return container;
}

export const PdfPage = memo(function PdfPage({ open, file, view, index, widthPx, onSize }: PdfPageProps) {
  const { host, sourceReader } = useLibrary();
  const removed = annotationsAmong(useObserved(sourceReader.removedMarkIds), open.sourceId, index + 1).join();
  const map = useObserved(open.map);
  const [settledWidthPx] = useDebouncedValue(widthPx, REDRAW_DELAY_MS);
  const [picture, words] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [hasFailed, setHasFailed] = useState(false);

  useEffect(() => {
    const drawing = new AbortController();
    const { signal } = drawing;
    const holder = picture.current!;
    file
      .withPage(index + 1, async (page, { annotationStorage }) => {
        const { AnnotationMode } = await loadPdfJs();
        const { width, height } = page.getViewport({ scale: 1 });
        onSize(index, { width, height });
        const hidden = removed ? removed.split(",") : [];
        for (const id of hidden) annotationStorage.setValue(id, { noView: true });
        // The storage is read as drawing begins.
        const drawn = pictureOf(page, settledWidthPx, AnnotationMode.ENABLE_STORAGE, signal);
        for (const id of hidden) annotationStorage.remove(id);
        return drawn;
      })
      .then(
        (canvas) => !signal.aborted && holder.replaceChildren(canvas),
        () => !signal.aborted && setHasFailed(true),
      )
      .finally(() => open.loadMap());
    return () => drawing.abort();
  }, [open, file, index, settledWidthPx, removed, onSize, picture]);

  useEffect(() => {
    const holder = picture.current!;
    // Frees the pixels now, and not whenever the canvas is collected.
    return () => holder.querySelector("canvas")?.setAttribute("width", "0");
  }, [picture]);

  useEffect(() => {
    if (!map) return undefined;
    const reading = new AbortController();
    const { signal } = reading;
    const holder = words.current!;
    const spans = map.pages.filter(({ page }) => page === index + 1).map(({ from, to }) => ({ from, to }));
    void Promise.all([
      file.withPage(index + 1, (page) => wordsOf(page, signal)).catch(() => document.createElement("div")),
      host.attempt("source.readStretches", { sourceId: open.sourceId, spans }),
    ]).then(([layer, stretches]) => {
      if (signal.aborted) return;
      holder.replaceChildren(layer);
      if (stretches.ok)
        signal.addEventListener("abort", view.add(index, new ShownText(layer, stretches.value)));
    });
    return () => reading.abort();
  }, [host, open, file, view, index, map, words]);

  return (
    <div className="pdf-page" data-page={index + 1}>
      <div ref={picture} />
      <div ref={words} />
      {hasFailed && <p>This page cannot be drawn. Its text may still be there.</p>}
    </div>
  );
});
