import { memo, useEffect, useLayoutEffect, useRef, useState } from "react";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { describePage } from "../../../../domain/evidence/evidence.ts";
import type { Note } from "../../../../domain/library/reader/notes.ts";
import type { SourceMap } from "../../../../domain/library/reader/source-map.ts";
import type { Stretch } from "../../../../domain/library/reader/stretch.ts";
import type { Source } from "../../../../domain/library/source/source.ts";
import { inertComponents } from "../../controls/inert-markdown.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";
import type { SheetView } from "./sheet-view.ts";
import { Sheets, type ViewProps } from "./sheets.tsx";
import { ShownText } from "./shown-text.ts";
import { sourceMarks } from "./source-marks.ts";

/** For a part that has not been drawn yet. */
const HEIGHT_OF_A_CHARACTER_PX = 0.45;

const components = inertComponents("reader-heading");

export default function SourceText({ source, ...props }: ViewProps & { source: Source }) {
  const map = useObserved(props.open.map);
  const { pageNumbering, ownPageNumbering } = source.details;
  if (!map) return <div className="reader-sheets" />;
  if (map.parts.at(-1)!.to === 0) return <p className="hint reader-sheets">This source has no text.</p>;
  const heightOf = (index: number) =>
    (map.parts[index]!.to - map.parts[index]!.from) * HEIGHT_OF_A_CHARACTER_PX;
  return (
    <Sheets
      {...props}
      kind="text"
      count={map.parts.length}
      styleOf={(index) => ({ containIntrinsicHeight: `auto ${Math.ceil(heightOf(index)) + 1}px` })}
    >
      {(index, view) => (
        <Part
          key={JSON.stringify(ownPageNumbering ?? pageNumbering)}
          sourceId={source.id}
          map={map}
          index={index}
          view={view}
        />
      )}
    </Sheets>
  );
}

interface PartProps {
  sourceId: string;
  map: SourceMap;
  index: number;
  view: SheetView;
}

interface Content {
  markdown: string;
  notes: Note[];
  stretches: Stretch[];
}

const Part = memo(function Part({ sourceId, map, index, view }: PartProps) {
  const { host, feed } = useLibrary();
  const [content, setContent] = useState<Content & { key: number }>();
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let isWanted = true;
    void Promise.all([
      host.ask("source.readPart", { sourceId, index }),
      host.ask("source.readStretches", { sourceId, spans: [map.parts[index]!] }),
    ]).then(
      ([part, stretches]) =>
        isWanted &&
        part &&
        stretches &&
        setContent((before) => ({ ...part, stretches, key: (before?.key ?? 0) + 1 })),
    );
    return () => void (isWanted = false);
  }, [host, sourceId, map, index]);
  useLayoutEffect(
    () => content && view.add(index, new ShownText(element.current!, content.stretches)),
    [content, view, index],
  );

  if (!content) return null;
  const source = feed.sources.get().find(({ id }) => id === sourceId);
  const labels = {
    page: (page: number) => describePage(page, source),
    notes: new Map(content.notes.map((note) => [note.label, note])),
  };
  return (
    // Painting changes what is inside, so React must replace it whole and never amend it.
    <div key={content.key} ref={element}>
      <Markdown remarkPlugins={[remarkGfm, [sourceMarks, labels]]} components={components}>
        {content.markdown}
      </Markdown>
    </div>
  );
});
