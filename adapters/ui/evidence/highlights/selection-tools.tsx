import "./highlights.css";
import type { Highlight } from "../../../../domain/evidence/highlights/highlight.ts";
import { QuietAction } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { focusSheets } from "../../library/reader/focus-sheets.ts";
import { useEvidence } from "../context.ts";
import { NoteField, useNote } from "./note-field.tsx";
import { toolsFor } from "./tools.ts";

function Note({ highlight }: { highlight: Highlight }) {
  const { highlights, sourceReader } = useEvidence();
  const note = useNote(highlight);
  const isNoting = useObserved(highlights.notingId) === highlight.id;
  function finish() {
    focusSheets();
    sourceReader.deselect();
  }
  if (isNoting) return <NoteField highlight={highlight} onDone={finish} />;
  return (
    note && (
      <p className="highlight-note clamped" dir="auto">
        {note}
      </p>
    )
  );
}

/** What can be done with the words that are selected in the reader, or with the highlight that was clicked. */
export function SelectionTools() {
  const feature = useEvidence();
  const { highlights, sourceReader } = feature;
  useObserved(sourceReader.selection);
  useObserved(sourceReader.pressedMarkId);
  useObserved(highlights.open.byId);
  const target = highlights.target();
  if (!target) return null;

  return (
    <div
      className="selection-tools"
      role="group"
      aria-label={"id" in target ? "Highlight" : "Selected words"}
    >
      {"id" in target && <Note key={target.id} highlight={target} />}
      <div className="highlight-actions">
        {toolsFor(feature, target).map(({ label, key, run }) => (
          <QuietAction
            key={label}
            c="var(--ink)"
            title={`${label} (${key})`}
            aria-keyshortcuts={key}
            // The words must stay selected.
            onMouseDown={(event) => event.preventDefault()}
            onClick={run}
          >
            {label}
          </QuietAction>
        ))}
      </div>
    </div>
  );
}
