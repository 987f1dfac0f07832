import { Button } from "@mantine/core";
import type { HistoryState } from "../../../application/workspace/history.ts";
import type { BlockChange } from "../../../domain/history/comparison.ts";
import { useWorkspace } from "../services.ts";
import { readable, WordDiff } from "../suggestions/word-diff.tsx";

const NOTHING_TO_SHOW = {
  changes: "No words changed in this version.",
  since: "The document reads the same now as it did then.",
  text: "The document was empty.",
};

export function Comparison({ state: { comparison, view } }: { state: HistoryState }) {
  const { history } = useWorkspace();
  const { changes, total } = comparison;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section className="history-text" aria-label="The version's text" tabIndex={0}>
      {total === 0 && <p className="hint">{NOTHING_TO_SHOW[view]}</p>}
      {changes.map((change) => (
        <p key={change.blockId} dir="auto" data-heading={change.isHeading || undefined}>
          {view === "text" ? readable(change.after) : <Change {...change} />}
        </p>
      ))}
      {total > changes.length && (
        <Button variant="default" size="xs" onClick={() => void history.showMore()}>
          Show more ({(total - changes.length).toLocaleString("en")} to go)
        </Button>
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
  return <WordDiff original={before} replacement={after} />;
}
