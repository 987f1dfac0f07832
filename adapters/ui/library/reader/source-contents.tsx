import { useEffect, useRef, useState } from "react";
import type { ContentsEntry, OpenSource } from "../../../../application/window/library/reader/open-source.ts";
import { printedPage } from "../../../../domain/library/source/page-numbering.ts";
import type { Source } from "../../../../domain/library/source/source.ts";
import { RowList } from "../row-list.tsx";
import { focusSheets } from "./focus-sheets.ts";

const MAX_INDENTS = 3;

export function SourceContents({ open, source }: { open: OpenSource; source: Source }) {
  const [contents, setContents] = useState<{ entries: ContentsEntry[]; current: number }>();
  const current = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    void open.contents().then((entries) => {
      const here = open.position.get();
      const isPast = ({ position: { offset, page = 0 } }: ContentsEntry) =>
        offset !== undefined && here.offset !== undefined ? offset <= here.offset : page <= (here.page ?? 0);
      setContents({ entries, current: Math.max(0, entries.findLastIndex(isPast)) });
    });
  }, [open]);
  useEffect(() => current.current?.focus(), [contents]);

  function choose({ position }: ContentsEntry) {
    open.showsContents.set(false);
    open.goTo(position);
    focusSheets();
  }

  if (!contents) return null;
  const { entries } = contents;
  if (entries.length === 0)
    return <p className="hint reader-contents">This source has no contents or headings.</p>;
  const topLevel = entries.reduce((least, { level }) => Math.min(least, level), Infinity);
  return (
    <nav className="reader-contents" aria-label="Contents">
      <RowList>
        {entries.map((entry, index) => {
          const { title, level, position } = entry;
          const isCurrent = index === contents.current;
          return (
            <li key={index}>
              <button
                ref={isCurrent ? current : undefined}
                className="library-row"
                style={{ paddingInlineStart: 8 + 14 * Math.min(MAX_INDENTS, level - topLevel) }}
                aria-current={isCurrent}
                tabIndex={isCurrent ? 0 : -1}
                onClick={() => choose(entry)}
              >
                <span dir="auto">{title}</span>
                {position.page && <data className="hint">{printedPage(source, position.page)}</data>}
              </button>
            </li>
          );
        })}
      </RowList>
    </nav>
  );
}
