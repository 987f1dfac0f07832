import "./reader.css";
import { IconAlignLeft, IconList, IconSearch, IconX } from "@tabler/icons-react";
import { lazy, memo, useDeferredValue, type KeyboardEvent, type ReactNode } from "react";
import { titleOf, type Source } from "../../../../domain/library/source/source.ts";
import { Contained } from "../../controls/contained.tsx";
import { IconButton } from "../../controls/icon-button.tsx";
import { ResizeHandle } from "../../controls/resize-handle.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";
import { ScanRemark } from "../scan/scan-remark.tsx";
import { focusSheets } from "./focus-sheets.ts";
import { PageBar } from "./page-bar.tsx";
import type { ViewProps } from "./sheets.tsx";
import { SourceContents } from "./source-contents.tsx";
import { SourceFind } from "./source-find.tsx";

const SourceText = lazy(() => import("./source-text.tsx"));
const PdfPages = lazy(() => import("./pdf-pages.tsx"));
const SourcePicture = lazy(() => import("./source-picture.tsx"));

const ZOOM_KEYS: Record<string, 1 | -1> = { "+": 1, "=": 1, "-": -1 };

/** `tools` show beside `sourceReader.selection`, or the mark that is `sourceReader.pressedMarkId`. */
export const SourcePane = memo(function SourcePane({ tools }: { tools?: ReactNode }) {
  const { sourceReader, feed } = useLibrary();
  const open = useObserved(sourceReader.current);
  const source = useObserved(feed.sources).find(({ id }) => id === open?.sourceId);
  return open && source && <OpenPane key={source.id} open={open} source={source} tools={tools} />;
});

function OpenPane({ open, source, tools }: ViewProps & { source: Source }) {
  const { sourceReader } = useLibrary();
  const { finder } = open;
  const [showsText, showsContents] = [useObserved(open.showsText), useObserved(open.showsContents)];
  const [isFinding, remark] = [useObserved(finder.isOpen), useObserved(open.remark)];
  // Deferred, because React holds back for 300 ms whatever follows a fallback.
  const view = useDeferredValue<string>(showsText ? "text" : "original", "none");
  const Original = source.details.kind === "pdf" ? PdfPages : SourcePicture;

  function onKeyDown({ key, target, nativeEvent, ctrlKey, metaKey }: KeyboardEvent) {
    const isOnPages = (target as Element).matches(".reader-pages") && !ctrlKey && !metaKey;
    if (isOnPages && ZOOM_KEYS[key]) open.zoomBy(ZOOM_KEYS[key]);
    if (key !== "Escape" || nativeEvent.isComposing) return;
    focusSheets();
    if (showsContents) open.showsContents.set(false);
    else if (isFinding) finder.close();
    else sourceReader.deselect();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys come from its controls
    <section
      className="reader"
      aria-label="Source"
      data-kind={source.details.kind}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <header className="frame-bar">
        <h2 dir="auto" title={titleOf(source)}>
          {titleOf(source)}
        </h2>
        <IconButton
          label="Contents"
          icon={IconList}
          isPressed={showsContents}
          onClick={() => open.showsContents.set(!showsContents)}
        />
        <IconButton
          label="Find in the source"
          icon={IconSearch}
          isPressed={isFinding}
          onClick={() => (isFinding ? finder.close() : finder.open())}
        />
        {open.hasPages && (
          <IconButton
            label="Extracted text"
            icon={IconAlignLeft}
            isPressed={showsText}
            onClick={() => open.switchView()}
          />
        )}
        <IconButton label="Close the source" icon={IconX} onClick={() => sourceReader.close()} />
      </header>
      {isFinding && <SourceFind finder={finder} />}
      {showsContents && <SourceContents open={open} source={source} />}
      <ScanRemark open={open} source={source} />
      {remark && (
        <p className="hint" role="status">
          {remark}
        </p>
      )}
      <div className="reader-view">
        <Contained name="This source">
          {view === "text" && <SourceText open={open} source={source} tools={tools} />}
          {view === "original" && <Original open={open} tools={tools} />}
        </Contained>
      </div>
      {open.hasPages && <PageBar open={open} source={source} />}
      <ResizeHandle panel="reader" edge="left" />
    </section>
  );
}
