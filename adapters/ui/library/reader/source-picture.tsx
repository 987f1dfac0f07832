import "./pages.css";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { usePageSize } from "./page-size.ts";
import { pagesOfPicture, type PicturePage } from "./picture-file.ts";
import type { SheetView } from "./sheet-view.ts";
import { Sheets, type ViewProps } from "./sheets.tsx";
import { ShownText } from "./shown-text.ts";

/** A picture of a page is taken to be as wide as A4, whatever its pixels. */
const WIDTH_POINTS = 595;

const sizeOf = (page: PicturePage | undefined) => ({
  width: WIDTH_POINTS,
  height: page ? (WIDTH_POINTS * page.height) / page.width : 0,
});

export default function SourcePicture({ open, tools }: ViewProps) {
  const [pages, setPages] = useState<PicturePage[]>();
  const pane = useRef<HTMLDivElement>(null);
  const inPixels = usePageSize(open, pane, sizeOf(pages?.[0]));

  useEffect(() => {
    let isWanted = true;
    const { original } = open;
    const decoded = original.size().then(async (bytes) => pagesOfPicture(await original.read(0, bytes)));
    decoded.then(
      (found) => isWanted && setPages(found),
      (error) => isWanted && open.failToDraw(error),
    );
    return () => {
      isWanted = false;
      decoded.then((found) => found.forEach((page) => page.close?.())).catch(() => undefined);
    };
  }, [open]);

  return (
    <div ref={pane} className="reader-original">
      {pages && (
        <Sheets
          open={open}
          tools={tools}
          kind="pages"
          count={pages.length}
          styleOf={(index) => inPixels(sizeOf(pages[index]))}
        >
          {(index, view) => <Picture page={pages[index]!} index={index} view={view} />}
        </Sheets>
      )}
    </div>
  );
}

function Picture({ page, index, view }: { page: PicturePage; index: number; view: SheetView }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    page.draw(canvas.current!.getContext("2d")!);
    // It has no words, so a place in it is shown in the text.
    return view.add(index, new ShownText(canvas.current!, []));
  }, [page, index, view]);
  return (
    <canvas
      ref={canvas}
      width={page.width}
      height={page.height}
      role="img"
      aria-label="The picture. Its words are in the text view."
    />
  );
}
