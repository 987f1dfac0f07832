import "./pages.css";
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { usePageSize, type Size } from "./page-size.ts";
import { PdfFile } from "./pdf-file.ts";
import { PdfPage } from "./pdf-page.tsx";
import { Sheets, type ViewProps } from "./sheets.tsx";

const A4: Size = { width: 595, height: 842 };

export default function PdfPages({ open, tools }: ViewProps) {
  const [opened, setOpened] = useState<{ file: PdfFile; count: number; usual: Size }>();
  /** Of the pages that have been drawn and differ from the usual. */
  const [sizes, setSizes] = useState<ReadonlyMap<number, Size>>(new Map());
  const sizeOf = (index: number) => sizes.get(index) ?? opened?.usual ?? A4;
  const page = useSyncExternalStore(open.position.subscribe, () => open.position.get().page ?? 1);
  const pane = useRef<HTMLDivElement>(null);
  const inPixels = usePageSize(open, pane, sizeOf(page - 1));

  useEffect(() => {
    const file = new PdfFile(open.original);
    let isWanted = true;
    async function begin() {
      const count = await file.pageCount();
      const first = Math.min(count, open.destination.get()?.page ?? 1);
      const { width, height } = await file
        .withPage(first, async (each) => each.getViewport({ scale: 1 }))
        .catch(() => A4);
      if (isWanted) setOpened({ file, count, usual: { width, height } });
    }
    begin().catch((error) => isWanted && open.failToDraw(error));
    open.offerOutline(() => file.outline().catch(() => []));
    return () => {
      isWanted = false;
      open.offerOutline(undefined);
      file.close();
    };
  }, [open]);

  const onSize = useCallback(
    (index: number, size: Size) =>
      setSizes((known) => {
        const { width, height } = known.get(index) ?? opened!.usual;
        return width === size.width && height === size.height ? known : new Map(known).set(index, size);
      }),
    [opened],
  );

  return (
    <div ref={pane} className="reader-original">
      {opened && (
        <Sheets
          open={open}
          tools={tools}
          kind="pages"
          count={opened.count}
          styleOf={(index) => inPixels(sizeOf(index))}
        >
          {(index, view) => (
            <PdfPage
              open={open}
              file={opened.file}
              view={view}
              index={index}
              widthPx={inPixels(sizeOf(index)).width}
              onSize={onSize}
            />
          )}
        </Sheets>
      )}
    </div>
  );
}
