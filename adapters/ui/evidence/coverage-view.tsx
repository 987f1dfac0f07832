import "./coverage.css";
import { useEffect } from "react";
import { Attention, wordsWith, type Coverage, type Stretch } from "../../../domain/evidence/coverage.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useEvidence } from "./context.ts";

const LABELS: Record<Attention, string> = {
  fine: "Read and fine",
  queried: "Read, with queries",
  changed: "Changed since",
  unread: "Never read",
};

/** A few words left over never round away to nothing, nor the rest up to all. */
function shareOf(attention: Attention, stretches: Stretch[]): string {
  const share = (100 * wordsWith(attention, stretches)) / wordsWith(undefined, stretches);
  if (share > 0 && share < 1) return "<1%";
  return `${share < 100 ? Math.min(99, Math.round(share)) : 100}%`;
}

function DocumentCoverage({ documentId, stretches, title }: Coverage & { title: string }) {
  const { evidence } = useEvidence();
  const firsts = Attention.options.flatMap(
    (attention) => stretches.find((each) => each.attention === attention) ?? [],
  );
  return (
    <section className="coverage" aria-label={`Coverage of ${title}`}>
      <h3>{title}</h3>
      <div className="coverage-bar" aria-hidden>
        {stretches.map(({ blockId, attention, words }) => (
          <span key={blockId} data-attention={attention} style={{ flexGrow: words }} />
        ))}
      </div>
      {firsts.map(({ attention, blockId }) => (
        <button
          key={attention}
          data-attention={attention}
          title="Go to the first such passage"
          onClick={() => void evidence.goTo({ documentId, blockId })}
        >
          {LABELS[attention]} {shareOf(attention, stretches)}
        </button>
      ))}
    </section>
  );
}

export function CoverageView() {
  const { evidence, feed } = useEvidence();
  const coverage = useObserved(evidence.ledger.coverage)?.filter(({ stretches }) => stretches.length > 0);
  const titles = new Map(useObserved(feed.documents).map(({ id, title }) => [id, title]));
  useEffect(() => evidence.ledger.watchCoverage(), [evidence]);

  if (!coverage) return null;
  return (
    <>
      <p className="hint">
        {coverage.length > 0
          ? "What the partner has read, from the top of each document to its end."
          : "Once you have written something, this shows how much of it the partner has read."}
      </p>
      {coverage.map((each) => (
        <DocumentCoverage key={each.documentId} {...each} title={titles.get(each.documentId) ?? ""} />
      ))}
    </>
  );
}
