import { Fragment } from "react";
import type { HistoryState } from "../../../../application/window/manuscript/history.ts";
import type { BlockChange, PlacedChange } from "../../../../domain/manuscript/history/comparison.ts";
import { PlainButton } from "../../controls/actions.tsx";
import { readable, WordDiff } from "../../controls/word-diff.tsx";
import { useManuscript } from "../context.ts";

const NOTHING_TO_SHOW = {
  changes: "No words changed in this version.",
  since: "The document reads the same now as it did then.",
  text: "The document was empty.",
};

/** A heading that is itself among the changes already says where they are. */
const startsSection = ({ section, isHeading }: PlacedChange, previous: PlacedChange | undefined): boolean =>
  section !== "" && !isHeading && section !== (previous?.isHeading ? previous.after : previous?.section);

export function Comparison({ state: { comparison, view } }: { state: HistoryState }) {
  const { history } = useManuscript();
  const { changes, total } = comparison;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section className="history-text" aria-label="The version's text" tabIndex={0}>
      {total === 0 && <p className="hint">{NOTHING_TO_SHOW[view]}</p>}
      {changes.map((change, index) => (
        <Fragment key={change.blockId}>
          {view !== "text" && startsSection(change, changes[index - 1]) && (
            <div className="history-section">{readable(change.section)}</div>
          )}
          <p dir="auto" data-heading={change.isHeading || undefined}>
            {view === "text" ? readable(change.after) : <Change {...change} />}
          </p>
        </Fragment>
      ))}
      {total > changes.length && (
        <PlainButton onClick={() => void history.showMore()}>
          Show more ({(total - changes.length).toLocaleString("en")} to go)
        </PlainButton>
      )}
    </section>
  );
}

function Change({ kind, before, after }: BlockChange) {
  if (kind === "moved" || kind === "restyled" || (!before && !after)) {
    return (
      <>
        <span className="history-kind">{kind}</span> {readable(after)}
      </>
    );
  }
  // A diff shows only words, so on its own it would show no change here.
  const isObjectOnly = readable(before) === readable(after);
  return (
    <>
      {isObjectOnly && (
        <>
          <span className="history-kind">
            note or image {after.length < before.length ? "removed" : "added"}
          </span>{" "}
        </>
      )}
      <WordDiff original={before} replacement={after} />
    </>
  );
}
