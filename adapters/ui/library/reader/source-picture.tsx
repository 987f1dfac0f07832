import "./pages.css";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { usePageSize } from "./page-size.ts";
import type { SheetView } from "./sheet-view.ts";
import { Sheets, type ViewProps } from "./sheets.tsx";
import { ShownText } from "./shown-text.ts";

/** A picture of a page is taken to be as wide as A4, whatever its pixels. */
const WIDTH_POINTS = 595;

export default function SourcePicture({ open, tools }: ViewProps) {
  const [picture, setPicture] = useState<ImageBitmap>();
  const size = { width: WIDTH_POINTS, height: picture ? (WIDTH_POINTS * picture.height) / picture.width : 0 };
  const pane = useRef<HTMLDivElement>(null);
  const inPixels = usePageSize(open, pane, size);

  useEffect(() => {
    let isWanted = true;
    const { original } = open;
    // A bitmap, unlike a blob's address, cannot be opened as a page with Scribe's origin.
    const decoded = original
      .size()
      .then(async (bytes) => createImageBitmap(new Blob([await original.read(0, bytes)])));
    decoded.then(
      (bitmap) => isWanted && setPicture(bitmap),
      (error) => isWanted && open.failToDraw(error),
    );
    return () => {
      isWanted = false;
      decoded.then((bitmap) => bitmap.close()).catch(() => undefined);
    };
  }, [open]);

  return (
    <div ref={pane} className="reader-original">
      {picture && (
        <Sheets open={open} tools={tools} kind="pages" count={1} styleOf={() => inPixels(size)}>
          {(_index, view) => <Picture picture={picture} view={view} />}
        </Sheets>
      )}
    </div>
  );
}

function Picture({ picture, view }: { picture: ImageBitmap; view: SheetView }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current!.getContext("2d")!.drawImage(picture, 0, 0);
    // It has no words, so a place in it is shown in the text.
    return view.add(0, new ShownText(canvas.current!, []));
  }, [picture, view]);
  return (
    <canvas
      ref={canvas}
      width={picture.width}
      height={picture.height}
      role="img"
      aria-label="The picture. Its words are in the text view."
    />
  );
}
