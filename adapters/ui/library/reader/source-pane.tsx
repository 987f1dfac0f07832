import "./reader.css";
import { IconChevronLeft, IconChevronRight, IconX } from "@tabler/icons-react";
import { lazy } from "react";
import { Contained } from "../../controls/contained.tsx";
import { FileName } from "../../controls/file-name.tsx";
import { IconButton } from "../../controls/icon-button.tsx";
import { ResizeHandle } from "../../controls/resize-handle.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";

const SourceText = lazy(() => import("./source-text.tsx"));

export function SourcePane() {
  const { sourceReader, feed } = useLibrary();
  const reading = useObserved(sourceReader.current);
  const source = useObserved(feed.sources).find(({ id }) => id === reading?.sourceId);
  if (!reading || !source) return null;
  const { index, count, quote, quoted } = reading;

  return (
    <section className="reader" aria-label="Source">
      <header className="frame-bar">
        <h2 aria-label={source.name} title={source.name}>
          <FileName name={source.name} />
        </h2>
        {index > 0 && (
          <IconButton
            label="Previous part"
            icon={IconChevronLeft}
            onClick={() => void sourceReader.turnTo(index - 1)}
          />
        )}
        {count > 1 && (
          <span className="hint">
            {index + 1} of {count}
          </span>
        )}
        {index < count - 1 && (
          <IconButton
            label="Next part"
            icon={IconChevronRight}
            onClick={() => void sourceReader.turnTo(index + 1)}
          />
        )}
        <IconButton label="Close the source" icon={IconX} onClick={() => sourceReader.close()} />
      </header>
      {quote && !quoted && <p className="hint">The quoted words are not in this source.</p>}
      <Contained key={source.id} name="This source">
        <SourceText reading={reading} />
      </Contained>
      <ResizeHandle panel="reader" edge="left" />
    </section>
  );
}
